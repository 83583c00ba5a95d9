package documents

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"path"
	"strings"
)

const (
	sniffBytes   = 512
	pdfSignature = "%PDF-"
)

// A reader writes the text of one format. It may stop once out is full.
type reader func(ctx context.Context, content *io.SectionReader, out *transcript) error

// readerFor goes by a signature where there is one, since files are often misnamed.
func (x Extractor) readerFor(document Document) (reader, error) {
	head, err := document.head(sniffBytes)
	if err != nil {
		return nil, err
	}
	switch {
	case len(head) == 0:
		return nil, ErrEmpty
	case bytes.HasPrefix(head, []byte(pdfSignature)):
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

func (d Document) head(size int64) ([]byte, error) {
	return io.ReadAll(io.NewSectionReader(d.Content, 0, size))
}
