package api

import (
	"context"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

// maxUploadBody leaves room for the form around the file.
const maxUploadBody = files.MaxSize + 1<<20

var (
	errNoFilePart = fault.Invalid("file", `Send the file as multipart/form-data, in a field named "file" that has a file name.`)
	errBrokenOff  = fault.Invalid("file", "The upload broke off before its end. Send it again.")
)

// uploadRoute describes its body only once it is bound, since huma takes a body
// that it knows of into memory.
func (s *Server) uploadRoute() {
	op := idempotent(creating("POST /files", "Upload a file"))
	inWorkspace(s, op, func(ctx context.Context, c *caller, in *uploadInput) (*body[files.File], error) {
		upload, err := s.receive(ctx, c, in.response)
		if err != nil {
			discardBody(in.response, c.Request)
			return nil, err
		}
		file, err := access.Write(ctx, s.Journal, c.actor, func(ctx context.Context, tx *journal.Tx, actor access.Actor) (files.File, error) {
			return once(ctx, s, tx, c, actor.Self.ID, upload, func() (files.File, error) { return files.Keep(ctx, tx, actor, upload) })
		})
		if err != nil || file.ID != upload.ID { // A repeated request is answered with the first file.
			s.Files.Discard(ctx, c.actor, upload)
		}
		return reply(file, err)
	})
	s.api.OpenAPI().Paths[workspaceRoot+op.Path].Post.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"multipart/form-data": {
		Schema: &huma.Schema{Type: huma.TypeObject, Required: []string{"file"}, Properties: map[string]*huma.Schema{"file": binary}},
	}}}
}

// uploadInput holds the response, through which the connection's deadline is set.
type uploadInput struct{ response http.ResponseWriter }

// Resolve is for huma.
func (in *uploadInput) Resolve(ctx huma.Context) []error {
	_, in.response = humago.Unwrap(ctx)
	return nil
}

func (s *Server) receive(ctx context.Context, c *caller, w http.ResponseWriter) (files.Upload, error) {
	if c.ContentLength > maxUploadBody {
		return files.Upload{}, files.ErrTooLarge
	}
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(bodyTimeout))
	part, err := filePart(c.Request)
	if err != nil {
		return files.Upload{}, err
	}
	return s.Files.Receive(ctx, c.actor, part.FileName(), arriving{part, connection})
}

func filePart(r *http.Request) (*multipart.Part, error) {
	form, err := r.MultipartReader()
	for err == nil {
		var part *multipart.Part
		if part, err = form.NextPart(); err == nil && part.FormName() == "file" && part.FileName() != "" {
			return part, nil
		}
	}
	return nil, errNoFilePart
}

// arriving lets a slow upload take its time, but not a stalled one, and tells the
// sender's failures from the disk's.
type arriving struct {
	content    io.Reader
	connection *http.ResponseController
}

func (a arriving) Read(into []byte) (int, error) {
	_ = a.connection.SetReadDeadline(time.Now().Add(bodyTimeout))
	count, err := a.content.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errBrokenOff
	}
	return count, err
}
