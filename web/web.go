// Package web serves the web app. The app is inside the binary only when it is
// built with the webapp tag, so that plain go build works without Node.
package web

import (
	"io/fs"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// Missing is what a binary without the web app tells people.
const Missing = "This build of Deskmate has the API and the CLI, but not the web app. " +
	"To get it, install Node 20 or later and run `make install` in a clone of the source."

// Handler serves the app's files, and its page for every other path, since the
// app has routes of its own.
func Handler() http.Handler {
	if Bundle == nil {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, Missing, http.StatusNotFound) })
	}
	return gzhttp.GzipHandler(http.HandlerFunc(serve))
}

func serve(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	switch info, err := fs.Stat(Bundle, name); {
	case strings.HasPrefix(name, "assets/") && (err != nil || info.IsDir()):
		http.NotFound(w, r)
		return
	case strings.HasPrefix(name, "assets/"): // Their names change with their content.
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	case err != nil || info.IsDir():
		name = "index.html"
	}
	http.ServeFileFS(w, r, Bundle, name)
}
