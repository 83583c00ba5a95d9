package documents

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // Registers the format.
	"image/jpeg"
	"image/png"
	"io"
	"path"
	"strings"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	_ "golang.org/x/image/webp" // Registers the format.
)

const (
	// MaxPictures is the most pages that one call turns into pictures.
	MaxPictures = 20
	// maxSide is the size beyond which providers shrink a picture themselves.
	maxSide   = 1568
	maxPixels = 64_000_000
	// maxPNGBytes holds a page of print or a screenshot. What is larger is more like a photo.
	maxPNGBytes = 500 << 10
	jpegQuality = 80
)

// Pages is a range of pages, counted from 1, with both ends included.
type Pages struct{ First, Last int }

// Pictures is how some of a document's pages look.
type Pictures struct {
	// PageCount counts the pages of the whole document.
	PageCount int
	Pages     []Picture
}

// A Picture is one page as a PNG or JPEG, in a size that every model takes.
type Picture struct {
	Page      int
	MediaType string
	Data      []byte
}

// Pictures draws pages of a PDF, or an image as its only page. The range is cut to the
// document's end and to MaxPictures. The same file always gives the same bytes.
func (x Extractor) Pictures(ctx context.Context, document Document, pages Pages) (Pictures, error) {
	return contained(ctx, func(ctx context.Context) (pictures Pictures, err error) {
		head, err := document.head(exifBytes)
		if err != nil {
			return pictures, err
		}
		size, _, err := image.DecodeConfig(io.NewSectionReader(document.Content, 0, document.Content.Size()))
		switch {
		case err == nil && int64(size.Width)*int64(size.Height) > maxPixels:
			return pictures, ErrManyPixels
		case err == nil:
			return pages.draw(1, func(int) (image.Image, error) { return drawImage(document.Content, orientation(head)) })
		case !errors.Is(err, image.ErrFormat):
			return pictures, broken(err)
		case !bytes.HasPrefix(head, []byte(pdfSignature)) && !strings.EqualFold(path.Ext(document.Name), ".pdf"):
			return pictures, ErrNoPictures
		}
		err = x.withPDF(ctx, document.Content, func(file pdf) (err error) {
			pictures, err = pages.draw(file.pages, file.drawPage)
			return err
		})
		return pictures, err
	})
}

func (p Pages) draw(count int, drawPage func(index int) (image.Image, error)) (Pictures, error) {
	if p.First < 1 || p.First > count {
		return Pictures{}, Unreadable(fmt.Sprintf("The file has no page %d. Its last page is %d.", p.First, count))
	}
	pictures := Pictures{PageCount: count}
	for page := p.First; page <= min(max(p.First, p.Last), count, p.First+MaxPictures-1); page++ {
		drawn, err := drawPage(page - 1)
		if err != nil {
			return Pictures{}, broken(err)
		}
		picture, err := encode(page, drawn)
		if err != nil {
			return Pictures{}, broken(err)
		}
		pictures.Pages = append(pictures.Pages, picture)
	}
	return pictures, nil
}

func drawImage(content *io.SectionReader, upright turn) (image.Image, error) {
	source, _, err := image.Decode(io.NewSectionReader(content, 0, content.Size()))
	if err != nil {
		return nil, err
	}
	from := source.Bounds()
	longest := max(from.Dx(), from.Dy(), maxSide)
	width, height := max(1, from.Dx()*maxSide/longest), max(1, from.Dy()*maxSide/longest)
	across, down := float64(width)/float64(from.Dx()), float64(height)/float64(from.Dy())
	to := image.Rectangle{Min: upright.apply(image.Point{}), Max: upright.apply(image.Pt(width, height))}.Canon()
	placement := f64.Aff3{upright.xx * across, upright.xy * down, float64(-to.Min.X), upright.yx * across, upright.yy * down, float64(-to.Min.Y)}
	sheet := whiteSheet(to.Sub(to.Min))
	// Scale would be quicker, but takes hundreds of megabytes for a photo.
	draw.BiLinear.Transform(sheet, placement, source, from, draw.Over, nil)
	return sheet, nil
}

func (f pdf) drawPage(index int) (image.Image, error) {
	rendered, err := f.instance.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: f.page(index), Width: maxSide, Height: maxSide, RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT, RenderForm: true, Document: &f.document,
	})
	if err != nil {
		return nil, err
	}
	defer rendered.Cleanup()
	page := rendered.Result.RenderedImage
	if pixels, ok := page.(*image.RGBA); ok { // Despite the type, PDFium does not multiply colours by their alpha.
		page = (*image.NRGBA)(pixels)
	}
	sheet := whiteSheet(page.Bounds())
	draw.Draw(sheet, sheet.Rect, page, image.Point{}, draw.Over)
	return sheet, nil
}

// whiteSheet goes behind what is transparent, which some models would see as black.
func whiteSheet(bounds image.Rectangle) *image.RGBA {
	sheet := image.NewRGBA(bounds)
	draw.Draw(sheet, bounds, image.White, image.Point{}, draw.Src)
	return sheet
}

func encode(page int, drawn image.Image) (Picture, error) {
	var data bytes.Buffer
	if err := png.Encode(&data, drawn); err != nil || data.Len() <= maxPNGBytes {
		return Picture{Page: page, MediaType: "image/png", Data: data.Bytes()}, err
	}
	data.Reset()
	err := jpeg.Encode(&data, drawn, &jpeg.Options{Quality: jpegQuality})
	return Picture{Page: page, MediaType: "image/jpeg", Data: data.Bytes()}, err
}
