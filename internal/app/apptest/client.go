package apptest

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

var transport = &http.Transport{MaxIdleConnsPerHost: 64}

// DropConnections forgets the connections to a server that is going away.
func DropConnections() { transport.CloseIdleConnections() }

// Fields is a JSON object to send.
type Fields = map[string]any

// A Client is one caller. A path without a leading slash is inside the workspace.
type Client struct {
	T          testing.TB
	URL, Token string
	// ID is the caller's member id.
	ID     string
	Header http.Header
}

// A Response is a whole reply.
type Response struct {
	gjson.Result
	Status int
	Header http.Header
	Body   string
}

// Text returns the string at a gjson path.
func (r Response) Text(path string) string { return r.Get(path).String() }

// Texts returns the strings at a gjson path.
func (r Response) Texts(path string) []string {
	texts := []string{}
	for _, value := range r.Get(path).Array() {
		texts = append(texts, value.String())
	}
	return texts
}

// With returns a client that also sends a header.
func (c Client) With(name, value string) Client {
	c.Header = http.Header{name: {value}}
	return c
}

// Get must succeed.
func (c Client) Get(path string) Response { c.T.Helper(); return c.must(http.MethodGet, path, nil) }

// Post must succeed.
func (c Client) Post(path string, body any) Response {
	c.T.Helper()
	return c.must(http.MethodPost, path, body)
}

// Put must succeed.
func (c Client) Put(path string, body any) Response {
	c.T.Helper()
	return c.must(http.MethodPut, path, body)
}

// Patch must succeed.
func (c Client) Patch(path string, body any) Response {
	c.T.Helper()
	return c.must(http.MethodPatch, path, body)
}

// Delete must succeed.
func (c Client) Delete(path string) Response {
	c.T.Helper()
	return c.must(http.MethodDelete, path, nil)
}

// Refused sends a request such as "GET me" that must get a problem document with
// this status, whose detail holds cause.
func (c Client) Refused(status int, cause, request string, body any) Response {
	c.T.Helper()
	method, path, _ := strings.Cut(request, " ")
	response := c.Do(method, path, body)
	require.Equal(c.T, status, response.Status, "%s: %.300s", request, response.Body)
	require.Equal(c.T, "application/problem+json", response.Header.Get("Content-Type"))
	require.Contains(c.T, response.Text("detail"), cause)
	return response
}

// Do sends a request, whatever comes of it. A body of bytes goes as it is.
func (c Client) Do(method, path string, body any) Response {
	c.T.Helper()
	response := c.open(method, path, body)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	require.NoError(c.T, err)
	return Response{Result: gjson.ParseBytes(text), Status: response.StatusCode, Header: response.Header, Body: string(text)}
}

func (c Client) must(method, path string, body any) Response {
	c.T.Helper()
	response := c.Do(method, path, body)
	require.Less(c.T, response.Status, 300, "%s %s: %s", method, path, response.Body)
	return response
}

func (c Client) open(method, path string, body any) *http.Response {
	c.T.Helper()
	content, raw := body.([]byte)
	if !raw && body != nil {
		var err error
		content, err = json.Marshal(body)
		require.NoError(c.T, err)
	}
	if !strings.HasPrefix(path, "/") {
		path = "/api/v1/w/" + Slug + "/" + path
	}
	request, err := http.NewRequestWithContext(c.T.Context(), method, c.URL+path, bytes.NewReader(content))
	require.NoError(c.T, err)
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	maps.Copy(request.Header, c.Header)
	response, err := transport.RoundTrip(request)
	require.NoError(c.T, err)
	return response
}
