package files

import (
	"cmp"
	"net/http"
	"path"
	"slices"
	"strings"
)

// UnknownType is the media type of bytes that nothing should interpret.
const UnknownType = "application/octet-stream"

// passiveTypes are those that a browser shows without running anything. SVG and
// PDF can hold scripts, so they are not among them.
var passiveTypes = []string{
	"image/png", "image/jpeg", "image/gif", "image/webp",
	"video/mp4", "video/webm", "audio/mpeg", "audio/wave",
}

// typeByExtension stands in for mime.TypeByExtension, whose answers differ by host.
var typeByExtension = map[string]string{
	".pdf":  "application/pdf",
	".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
	".pptx": "application/vnd.openxmlformats-officedocument.presentationml.presentation",
	".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
	".csv":  "text/csv",
	".tsv":  "text/tab-separated-values",
	".json": "application/json",
	".md":   "text/markdown",
	".svg":  "image/svg+xml",
}

// Passive reports whether a browser may be left to show the file itself.
func (f File) Passive() bool { return slices.Contains(passiveTypes, f.MediaType) }

func isImage(mediaType string) bool {
	return strings.HasPrefix(mediaType, "image/") && slices.Contains(passiveTypes, mediaType)
}

// mediaTypeOf never takes the sender's word: only its first bytes make a file passive.
func mediaTypeOf(name string, head []byte) string {
	sniffed, _, _ := strings.Cut(http.DetectContentType(head), ";")
	return cmp.Or(typeByExtension[strings.ToLower(path.Ext(name))], sniffed)
}
