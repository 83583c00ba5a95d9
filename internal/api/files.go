package api

import (
	"context"
	"mime"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/workspace/files"
)

var binary = &huma.Schema{Type: huma.TypeString, Format: "binary"}

func (s *Server) fileRoutes() {
	s.uploadRoute()
	s.cardFileRoutes()
	read(s, operation("GET /files/{id}", "Get a file"), func(ctx context.Context, actor access.Actor, in *withID) (files.File, error) {
		return files.Get(ctx, s.DB, actor, in.ID)
	})
	read(s, operation("GET /files/{id}/text", "Get a file's text"), func(ctx context.Context, actor access.Actor, in *withID) (files.FileText, error) {
		return files.GetText(ctx, s.DB, actor, in.ID)
	})
	download := operation("GET /files/{id}/content", "Download a file")
	download.Responses = map[string]*huma.Response{"200": {
		Description: "The file's bytes, or with a Range header some of them",
		Content:     map[string]*huma.MediaType{files.UnknownType: {Schema: binary}},
	}}
	inWorkspace(s, download, s.download)
}

func (s *Server) download(ctx context.Context, c *caller, in *withID) (*huma.StreamResponse, error) {
	file, content, err := s.Files.Open(ctx, c.actor, in.ID)
	return &huma.StreamResponse{Body: func(response huma.Context) {
		defer content.Close()
		r, w := humago.Unwrap(response)
		describeContent(w.Header(), file)
		http.ServeContent(w, r, "", file.CreatedAt, content)
	}}, err
}

// describeContent keeps an upload from running as this site. What is not passive
// loses its media type too, or a page could load it as a script or a style.
func describeContent(header http.Header, file files.File) {
	disposition, mediaType := "attachment", files.UnknownType
	if file.Passive() {
		disposition, mediaType = "inline", file.MediaType
	}
	header.Set("Content-Type", mediaType)
	header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	header.Set("Content-Security-Policy", "default-src 'none'; media-src 'self'; style-src 'unsafe-inline'; sandbox allow-same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	// A browser may keep the bytes, but must ask each time, since rights change.
	header.Set("Cache-Control", "private, no-cache")
	header.Set("ETag", `"`+file.ID+`"`)
}
