package client

import (
	"net/url"
	"slices"
	"strings"
)

// A Route is an address in the API, and who calls it.
type Route struct {
	client   Client
	segments []string
	query    [][2]string
}

// At returns a route outside any workspace. A segment may hold any text.
func (c Client) At(segments ...string) Route { return Route{client: c, segments: segments} }

// In returns a route inside the client's workspace.
func (c Client) In(segments ...string) Route {
	return c.At(slices.Concat([]string{"w", c.Workspace}, segments)...)
}

// With returns the route with a query parameter, unless its value is empty.
func (r Route) With(name, value string) Route {
	if value != "" {
		r.query = append(slices.Clip(r.query), [2]string{name, value})
	}
	return r
}

func (r Route) address() string {
	address := r.client.URL + "/api/v1"
	for _, segment := range r.segments {
		// PathEscape leaves dots alone, and ".." would climb to another route.
		address += "/" + strings.ReplaceAll(url.PathEscape(segment), ".", "%2E")
	}
	query := url.Values{}
	for _, parameter := range r.query {
		query.Set(parameter[0], parameter[1])
	}
	return strings.TrimSuffix(address+"?"+query.Encode(), "?")
}
