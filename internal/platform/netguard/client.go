// Package netguard makes the HTTP clients for addresses that a user or a model
// supplied, so that neither can turn the server against its own network.
package netguard

import (
	"net"
	"net/http"
	"net/netip"
	"syscall"
	"time"
)

// idleConnections lets a thousand concurrent calls to one host keep their
// connections. Open ones are not limited.
const idleConnections = 1024

// The pools are separate because the guard runs only when a connection is
// opened: one pool would lend private connections to public callers.
var (
	publicClient  = newClient(false)
	privateClient = newClient(true)
)

// Client returns a client that reaches public addresses on any port and, with
// allowPrivate, loopback and private networks too. A call to any other address
// fails with a *RefusedError.
//
// The client is shared, so copy it before changing a field. It has no overall
// timeout: the request's context sets that.
func Client(allowPrivate bool) *http.Client {
	if allowPrivate {
		return privateClient
	}
	return publicClient
}

func newClient(allowPrivate bool) *http.Client {
	dialer := &net.Dialer{
		Timeout: 30 * time.Second,
		// Control sees the resolved address of every connection, which covers
		// redirects and names that change their answer.
		Control: func(_, address string, _ syscall.RawConn) error {
			resolved, err := netip.ParseAddrPort(address)
			if err != nil {
				return err
			}
			return check(resolved.Addr(), allowPrivate)
		},
	}
	return &http.Client{Transport: &http.Transport{
		// Through a proxy, the guard would see only the proxy's address.
		Proxy:               nil,
		DialContext:         dialer.DialContext,
		TLSHandshakeTimeout: 30 * time.Second,
		MaxIdleConns:        2 * idleConnections,
		MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout:     90 * time.Second,
		ForceAttemptHTTP2:   true,
		// Many calls share an HTTP/2 connection, so a dead one must be found out.
		HTTP2: &http.HTTP2Config{SendPingTimeout: time.Minute},
	}}
}
