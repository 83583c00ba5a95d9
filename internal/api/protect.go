package api

import (
	"fmt"
	"maps"
	"net/http"
	"runtime/debug"
)

// Styles may be inline because drag positions are; scripts never.
const contentPolicy = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

var safetyHeaders = http.Header{
	"Content-Security-Policy": {contentPolicy},
	"X-Content-Type-Options":  {"nosniff"},
	"Referrer-Policy":         {"same-origin"},
	"Cache-Control":           {"no-store"},
}

// protect refuses writes that another site makes a browser send, tells browsers
// to load nothing from outside, and answers for a handler that panics.
func (s *Server) protect(next http.Handler) (http.Handler, error) {
	origins := http.NewCrossOriginProtection()
	if s.PublicURL != "" {
		if err := origins.AddTrustedOrigin(s.PublicURL); err != nil {
			return nil, fmt.Errorf("the public URL must be one such as https://deskmate.example.com: %w", err)
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				s.problemFor(r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())).write(w)
			}
		}()
		maps.Copy(w.Header(), safetyHeaders)
		if origins.Check(r) != nil {
			newProblem(http.StatusForbidden, "Another site may not make changes here. If you reach Deskmate through a proxy, set its public URL.").write(w)
			return
		}
		next.ServeHTTP(w, r)
	}), nil
}
