package documents

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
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

// readPDF starts PDFium for this document alone, so that an idle server holds none
// of it, and no document meets what another left behind.
func (x Extractor) readPDF(ctx context.Context, content *io.SectionReader, out *transcript) error {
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
	return broken(readPages(instance, content, out))
}

func readPages(instance pdfium.Pdfium, content *io.SectionReader, out *transcript) error {
	opened, err := instance.OpenDocument(&requests.OpenDocument{FileReader: content, FileReaderSize: content.Size()})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return ErrEncrypted
	} else if err != nil {
		return err
	}
	pages, err := instance.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return err
	}
	textless := 0
	for index := 0; index < pages.PageCount && !out.full; index++ {
		which := requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document, Index: index}}
		if err := turnIfVertical(instance, which); err != nil {
			return err
		}
		page, err := instance.GetPageText(&requests.GetPageText{Page: which})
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
	if textless == pages.PageCount {
		return ErrScanned
	} else if textless > 0 {
		out.warn(fmt.Sprintf("No text was found on %d of the %d pages, which may be scanned.", textless, pages.PageCount))
	}
	return nil
}
