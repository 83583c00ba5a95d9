package documents_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/documents"
)

var firstPage = documents.Pages{First: 1, Last: 1}

func TestPicturesOfAPDF(t *testing.T) {
	extractor, file := documents.Extractor{CacheFolder: t.TempDir()}, document("scan.pdf", pdfFile("", "One", "", "Three"))
	pictures, err := extractor.Pictures(t.Context(), file, documents.Pages{First: 2, Last: 9})
	require.NoError(t, err)
	require.Len(t, pictures.Pages, 2)
	require.Equal(t, []int{3, 2, 3}, []int{pictures.PageCount, pictures.Pages[0].Page, pictures.Pages[1].Page})
	drawing := decoded(t, pictures.Pages[0])
	require.Equal(t, 1568, drawing.Bounds().Dx())
	require.Equal(t, []bool{true, false}, []bool{isDark(drawing, 50, 450), isDark(drawing, 800, 50)})

	again, err := extractor.Pictures(t.Context(), file, documents.Pages{First: 3, Last: 3})
	require.NoError(t, err)
	require.Equal(t, pictures.Pages[1:], again.Pages)

	_, err = extractor.Pictures(t.Context(), file, documents.Pages{First: 4, Last: 4})
	require.EqualError(t, err, "The file has no page 4. Its last page is 3.")
}

func TestALargeImageIsShrunkOntoWhite(t *testing.T) {
	shrunk := decoded(t, pictureOf(t, pngOf(t, image.NewNRGBA(image.Rect(0, 0, 3136, 100)))))
	require.Equal(t, image.Pt(1568, 50), shrunk.Bounds().Size())
	require.False(t, isDark(shrunk, 10, 10))
}

func TestAnImageThatCompressesBadlyBecomesAJPEG(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 800, 800))
	_, err := rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	require.NoError(t, err)
	require.Equal(t, "image/jpeg", pictureOf(t, pngOf(t, noise)).MediaType)
}

func TestAPhotoIsSetUpright(t *testing.T) {
	photo := image.NewGray(image.Rect(0, 0, 64, 32))
	draw.Draw(photo, image.Rect(32, 0, 64, 32), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, photo, nil))
	const turnRight = "\xff\xe1\x00\x1eExif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
	upright := decoded(t, pictureOf(t, slices.Insert(file.Bytes(), 2, []byte(turnRight)...)))
	require.Equal(t, image.Pt(32, 64), upright.Bounds().Size())
	require.Equal(t, []bool{true, false}, []bool{isDark(upright, 16, 8), isDark(upright, 16, 56)})
}

func TestWhatGivesNoPictures(t *testing.T) {
	whole := pngOf(t, image.NewGray(image.Rect(0, 0, 9, 9)))
	for reason, content := range map[documents.Unreadable][]byte{
		documents.ErrNoPictures: []byte("Only words"),
		documents.ErrManyPixels: []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
		documents.ErrBroken:     whole[:len(whole)-20],
	} {
		_, err := documents.Extractor{}.Pictures(t.Context(), document("file", content), firstPage)
		require.ErrorIs(t, err, reason)
	}
}

func pictureOf(t *testing.T, content []byte) documents.Picture {
	pictures, err := documents.Extractor{}.Pictures(t.Context(), document("image", content), firstPage)
	require.NoError(t, err)
	return pictures.Pages[0]
}

func pngOf(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return file.Bytes()
}

func decoded(t *testing.T, picture documents.Picture) image.Image {
	drawn, format, err := image.Decode(bytes.NewReader(picture.Data))
	require.NoError(t, err)
	require.Equal(t, "image/"+format, picture.MediaType)
	return drawn
}

func isDark(picture image.Image, x, y int) bool {
	brightness, _, _, _ := color.GrayModel.Convert(picture.At(x, y)).RGBA()
	return brightness < 0x8000
}
