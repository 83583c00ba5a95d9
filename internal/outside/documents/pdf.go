package documents

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// maxPDFiumPages is maxUnpacked in WebAssembly's pages of memory.
const maxPDFiumPages = maxUnpacked >> 16

// pdfMarks joins the halves of a word that PDFium found hyphenated at a line's end.
var pdfMarks = strings.NewReplacer("\x02", "", "\uFFFE", "", "\r\n", "\n")

// A pdf is an open document.
type pdf struct {
	instance pdfium.Pdfium
	document references.FPDF_DOCUMENT
	pages    int
}

func (x Extractor) readPDF(ctx context.Context, content *io.SectionReader, out *transcript) error {
	return x.withPDF(ctx, content, func(file pdf) error { return file.read(out) })
}

// withPDF starts PDFium for this document alone, so that an idle server holds none
// of it, and no document meets what another left behind.
func (x Extractor) withPDF(ctx context.Context, content *io.SectionReader, use func(pdf) error) error {
	cache, err := wazero.NewCompilationCacheWithDir(x.CacheFolder)
	if err != nil {
		return err
	}
	defer func() { _ = cache.Close(ctx) }()
	pool, err := webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, Stdout: io.Discard, Stderr: io.Discard,
		FSConfig: wazero.NewFSConfig(), // Without one, it mounts the whole disk.
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithCompilationCache(cache).WithCloseOnContextDone(true).WithMemoryLimitPages(maxPDFiumPages),
	})
	if err != nil {
		return err
	}
	defer pool.Close()
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return err
	}
	file, err := openPDF(instance, content)
	if err == nil {
		err = use(file)
	}
	return broken(err)
}

func openPDF(instance pdfium.Pdfium, content *io.SectionReader) (pdf, error) {
	opened, err := instance.OpenDocument(&requests.OpenDocument{FileReader: content, FileReaderSize: content.Size()})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return pdf{}, ErrEncrypted
	} else if err != nil {
		return pdf{}, err
	}
	pages, err := instance.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return pdf{}, err
	}
	return pdf{instance: instance, document: opened.Document, pages: pages.PageCount}, nil
}

func (f pdf) read(out *transcript) error {
	textless := 0
	for index := 0; index < f.pages && !out.full; index++ {
		which := f.page(index)
		if err := turnIfVertical(f.instance, which); err != nil {
			return err
		}
		page, err := f.instance.GetPageText(&requests.GetPageText{Page: which})
		if err != nil {
			return err
		}
		text := strings.TrimSpace(pdfMarks.Replace(page.Text))
		if text == "" {
			textless++
		}
		out.write(text)
		out.separate("\n\n")
	}
	if textless == f.pages {
		return ErrScanned
	} else if textless > 0 {
		out.warn(fmt.Sprintf("No text was found on %d of the %d pages, which may be scanned.", textless, f.pages))
	}
	return nil
}

func (f pdf) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
}
