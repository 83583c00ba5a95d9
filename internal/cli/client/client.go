// Package client calls Deskmate's HTTP API with the server's own types.
package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// requestTimeout outlasts the slowest request, a key check.
const requestTimeout = 150 * time.Second

// Following a redirect could hand a password or a key to another address.
var httpClient = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// A Client is one caller of one server.
type Client struct {
	URL, Token string
	// Workspace is a slug. Only In needs it.
	Workspace string
}

// Get reads one thing.
func Get[T any](ctx context.Context, route Route) (T, error) {
	return Send[T](ctx, http.MethodGet, route, nil)
}

// Post makes or does something.
func Post[T any](ctx context.Context, route Route, body any) (T, error) {
	return Send[T](ctx, http.MethodPost, route, body)
}

// Patch changes something.
func Patch[T any](ctx context.Context, route Route, body any) (T, error) {
	return Send[T](ctx, http.MethodPatch, route, body)
}

// Send makes a request. A refusal is an *api.Problem, and no answer at all is an
// *UnreachableError.
func Send[T any](ctx context.Context, method string, route Route, body any) (reply T, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := route.request(ctx, method, body)
	if err != nil {
		return reply, err
	}
	return exchange[T](route.client, request)
}

func exchange[T any](c Client, request *http.Request) (reply T, err error) {
	response, err := c.open(request)
	if err != nil {
		return reply, err
	}
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		return reply, c.unreachable(err)
	}
	if response.StatusCode != http.StatusNoContent && json.Unmarshal(content, &reply) != nil {
		return reply, fmt.Errorf("the answer from %s is not one that Deskmate gives; check the address", c.URL)
	}
	return reply, nil
}

// CloseIdleConnections lets a server in this process shut down without waiting.
func CloseIdleConnections() { httpClient.CloseIdleConnections() }

func (r Route) request(ctx context.Context, method string, body any) (*http.Request, error) {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, r.address(), &content)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if r.client.Token != "" {
		request.Header.Set("Authorization", "Bearer "+r.client.Token)
	}
	if method == http.MethodPost {
		// With a key, net/http repeats a POST whose kept connection had died.
		request.Header.Set("Idempotency-Key", rand.Text())
	}
	return request, nil
}

func (c Client) open(request *http.Request) (*http.Response, error) {
	response, err := httpClient.Do(request)
	if err != nil {
		return nil, c.unreachable(err)
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer func() { _ = response.Body.Close() }()
		return nil, c.problemIn(response)
	}
	return response, nil
}
