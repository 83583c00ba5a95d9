package api

import (
	"cmp"
	"net"
	"net/http"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

const sessionCookie = "deskmate_session"

// A caller is a request and who made it, as far as its route asks.
type caller struct {
	*http.Request
	account people.Account
	actor   access.Actor
}

func (s *Server) identifyMember(c *caller) (err error) {
	c.actor, err = access.Authenticate(c.Context(), s.DB, c.token(), c.PathValue("slug"), s.Clock.Now().UnixMilli())
	return err
}

// token passes over other schemes, since a proxy in front may use Basic.
func (c *caller) token() string {
	if scheme, token, _ := strings.Cut(c.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	if cookie, err := c.Cookie(sessionCookie); err == nil {
		return cookie.Value
	}
	return ""
}

func (c *caller) address() string {
	host, _, _ := net.SplitHostPort(c.RemoteAddr)
	return host
}

// cookie holds a session, or ends it if token is empty. It is Secure only behind
// an https address, so that an office install on plain HTTP works.
func (s *Server) cookie(token string) http.Cookie {
	cookie := http.Cookie{
		Name: sessionCookie, Value: token, Path: "/", MaxAge: int(people.SessionLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.PublicURL, "https://"),
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	return cookie
}

// siteFor returns the address that links for this caller start with.
func (s *Server) siteFor(c *caller) string {
	return cmp.Or(s.PublicURL, c.Header.Get("Origin"), "http://"+c.Host)
}
