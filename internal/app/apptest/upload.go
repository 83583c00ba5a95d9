package apptest

import (
	"bytes"
	"maps"
	"mime/multipart"
	"net/http"

	"github.com/stretchr/testify/require"
)

// Upload sends a file, which must succeed.
func (c Client) Upload(name string, content []byte) Response {
	c.T.Helper()
	sender, form := c.Form(name, content)
	return sender.Post("files", form)
}

// Form returns a multipart body that holds a file, and a client that can send it.
func (c Client) Form(name string, content []byte) (Client, []byte) {
	c.T.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("file", name)
	require.NoError(c.T, err)
	_, err = part.Write(content)
	require.NoError(c.T, err)
	require.NoError(c.T, form.Close())
	header := http.Header{"Content-Type": {form.FormDataContentType()}}
	maps.Copy(header, c.Header)
	c.Header = header
	return c, body.Bytes()
}
