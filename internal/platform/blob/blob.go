// Package blob keeps bytes that are too large for the database.
package blob

import (
	"context"
	"io"
)

// A Store holds blobs under keys such as "workspace/file". A blob is written once
// and never changed.
type Store interface {
	// Put streams content to a new blob and returns its size once it is durable. If it
	// fails, it keeps nothing; a crash may leave a part, which Delete removes.
	Put(ctx context.Context, key string, content io.Reader) (size int64, err error)
	// Open returns an error that is fs.ErrNotExist if there is no such blob.
	Open(ctx context.Context, key string) (Reader, error)
	// Delete is harmless to repeat.
	Delete(ctx context.Context, key string) error
}

// A Reader reads a blob from any offset.
type Reader interface {
	io.ReadSeekCloser
	io.ReaderAt
}
