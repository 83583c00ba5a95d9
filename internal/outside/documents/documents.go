// Package documents reads the text out of PDF, Word, PowerPoint, Excel and plain
// text files, and turns PDFs and images into pictures for a model.
package documents

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

const (
	// MaxTime bounds the reading of one document.
	MaxTime = 60 * time.Second
	// MaxText is the most bytes of text that are kept of one document.
	MaxText = 4 << 20
	// maxUnpacked bounds an Office file's parts, together.
	maxUnpacked = 500 << 20
)

// A Document is a file to read.
type Document struct {
	Name    string
	Content *io.SectionReader
}

// Text is what a reader of a document would see. Tables have tabs between cells.
type Text struct {
	Body      string
	Truncated bool
	// Caveat tells a person what is missing from Body or was guessed, if anything.
	Caveat string
}

// Unreadable tells a person why a document gives no text, or no pictures.
type Unreadable string

func (u Unreadable) Error() string { return string(u) }

// The reasons.
const (
	ErrEncrypted   Unreadable = "The file is encrypted, and cannot be read without its password. Upload a copy that has none."
	ErrScanned     Unreadable = "The file has no text layer: its pages are scanned, or are only pictures."
	ErrImage       Unreadable = "The file is an image, so it has no text to extract."
	ErrBroken      Unreadable = "The file is damaged, or is not the kind of file that its name says."
	ErrEmpty       Unreadable = "The file has no text in it."
	ErrOldOffice   Unreadable = "The file is in an older Office format. Save it as .docx, .xlsx or .pptx to have its text read."
	ErrEncoding    Unreadable = "The file holds NUL bytes, or is in an unknown encoding. Save it as UTF-8 text."
	ErrUnsupported Unreadable = "Text is read only from PDF, Word, PowerPoint, Excel, markdown, text, CSV and JSON files."
	ErrTooLarge    Unreadable = "The file unpacks to more than the limit of 500 MB."
	ErrTooSlow     Unreadable = "Reading the file took longer than the limit of 60 seconds."
	ErrNoPictures  Unreadable = "Only PDF, PNG, JPEG, GIF and WebP files can be looked at."
	ErrManyPixels  Unreadable = "The image is larger than the limit of 64 megapixels."
)

// An Extractor reads documents.
type Extractor struct {
	// CacheFolder keeps PDFium's machine code, which takes seconds to compile.
	CacheFolder string
}

// Extract returns a document's text. An error that is not an Unreadable is no fault
// of the document, so another try may succeed.
func (x Extractor) Extract(ctx context.Context, document Document) (Text, error) {
	return contained(ctx, func(ctx context.Context) (Text, error) {
		read, err := x.readerFor(document)
		if err != nil {
			return Text{}, err
		}
		var out transcript
		if err := read(ctx, document.Content, &out); err != nil && !out.full {
			return Text{}, err
		}
		text := out.text()
		if text.Body == "" {
			return text, ErrEmpty
		}
		return text, nil
	})
}

// contained keeps a parser that hangs or panics from doing the same to its caller.
func contained[T any](ctx context.Context, parse func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, MaxTime, ErrTooSlow)
	defer cancel()
	var result, nothing T
	// Not every library heeds ctx, and the caller must not wait for one that does not.
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil {
				err = broken(fmt.Errorf("panic: %v", cause))
			}
			done <- err
		}()
		result, err = parse(ctx)
	}()
	select {
	case err := <-done:
		if ctx.Err() == nil {
			return result, err
		}
	case <-ctx.Done():
	}
	return nothing, context.Cause(ctx)
}

// broken blames the document for a parser's error, unless that gives a reason already.
func broken(err error) error {
	if _, explained := errors.AsType[Unreadable](err); explained || err == nil {
		return err
	}
	return fmt.Errorf("%w (%w)", ErrBroken, err)
}
