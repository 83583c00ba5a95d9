package documents

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"path"
	"strings"
)

const sniffBytes = 512

// A reader writes the text of one format. It may stop once out is full.
type reader func(ctx context.Context, content *io.SectionReader, out *transcript) error

// readerFor goes by a signature where there is one, since files are often misnamed.
func (x Extractor) readerFor(document Document) (reader, error) {
	head := make([]byte, sniffBytes)
	count, err := document.Content.ReadAt(head, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	head = head[:count]
	switch {
	case count == 0:
		return nil, ErrEmpty
	case bytes.HasPrefix(head, []byte("%PDF-")):
		return x.readPDF, nil
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return readOffice, nil
	case bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")):
		return nil, whyNotCompound(document.Content)
	case bytes.HasPrefix(head, []byte(`{\rtf`)):
		return nil, ErrUnsupported
	}

	// These come before sniffing, which takes a table that starts with "BMI" for a bitmap.
	switch strings.ToLower(path.Ext(document.Name)) {
	case ".json", ".jsonl", ".ndjson":
		return readJSON, nil
	case ".txt", ".md", ".markdown", ".csv", ".tsv", ".log":
		return readPlain, nil
	case ".pdf": // Its signature may follow other bytes.
		return x.readPDF, nil
	case ".docx", ".pptx", ".xlsx":
		return nil, ErrBroken
	case ".svg", ".heic", ".avif", ".tif", ".tiff":
		return nil, ErrImage
	}

	switch kind, _, _ := strings.Cut(http.DetectContentType(head), "/"); kind {
	case "text":
		return readPlain, nil
	case "image":
		return nil, ErrImage
	default:
		return nil, ErrUnsupported
	}
}
