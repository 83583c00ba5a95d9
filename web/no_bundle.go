//go:build !webapp

package web

import "io/fs"

// Bundle is nil in a build without the web app.
var Bundle fs.FS
