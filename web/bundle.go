//go:build webapp

package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var built embed.FS

// Bundle holds the app's files.
var Bundle, _ = fs.Sub(built, "dist") // Only a malformed path fails.
