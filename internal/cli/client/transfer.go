package client

import (
	"bytes"
	"context"
	"io"
	"mime/multipart"
	"net/http"
)

// Upload streams content as a form's file. A transfer takes as long as the line
// needs, so only ctx limits it.
func Upload[T any](ctx context.Context, route Route, name string, content io.Reader) (reply T, err error) {
	request, err := route.request(ctx, http.MethodPost, nil)
	if err != nil {
		return reply, err
	}
	var frame bytes.Buffer
	form := multipart.NewWriter(&frame)
	_, _ = form.CreateFormFile("file", name) // A buffer takes every write.
	opening := frame.Len()
	_ = form.Close()
	request.Header.Set("Content-Type", form.FormDataContentType())
	request.Body = io.NopCloser(io.MultiReader(bytes.NewReader(frame.Next(opening)), content, &frame))
	request.GetBody, request.ContentLength = nil, -1
	return exchange[T](route.client, request)
}

// Download streams a route's answer into a writer.
func Download(ctx context.Context, route Route, into io.Writer) error {
	request, err := route.request(ctx, http.MethodGet, nil)
	if err != nil {
		return err
	}
	response, err := route.client.open(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	_, err = io.Copy(into, response.Body)
	return err
}
