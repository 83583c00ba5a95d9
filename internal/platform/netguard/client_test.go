package netguard

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLoopbackNeedsAllowPrivate(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()

	for _, address := range []string{server.URL, strings.Replace(server.URL, "127.0.0.1", "localhost", 1)} {
		// This leaves an idle connection, which the public client must not borrow.
		require.NoError(t, get(Client(true), address))

		var refused *RefusedError
		require.ErrorAs(t, get(Client(false), address), &refused)
		assert.Equal(t, Loopback, refused.Reason)
	}
}

func TestRedirectsAreGuarded(t *testing.T) {
	private := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the redirect was followed")
	}))
	defer private.Close()

	// A protocol of the test's own stands in for a public site.
	client := newClient(false)
	client.Transport.(*http.Transport).RegisterProtocol("public", redirectTo(private.URL))

	var refused *RefusedError
	assert.ErrorAs(t, get(client, "public://site"), &refused)
}

func TestNoProxyStandsBetweenTheGuardAndTheAddress(t *testing.T) {
	for _, allowPrivate := range []bool{false, true} {
		assert.Nil(t, Client(allowPrivate).Transport.(*http.Transport).Proxy)
	}
}

func TestAThousandCallsRunAtOnce(t *testing.T) {
	const calls = 1000
	var arrived atomic.Int32
	allArrived := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		if arrived.Add(1) == calls {
			close(allArrived)
		}
		<-allArrived
	}))
	defer server.Close()

	var callers sync.WaitGroup
	for range calls {
		callers.Go(func() {
			if !assert.NoError(t, get(Client(true), server.URL)) && arrived.Add(1) == calls {
				close(allArrived)
			}
		})
	}
	callers.Wait()
}

func get(client *http.Client, address string) error {
	response, err := client.Get(address)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

type redirectTo string

func (target redirectTo) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusFound, Header: http.Header{"Location": {string(target)}}, Body: http.NoBody}, nil
}
