package documents_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
)

func zipOf(t *testing.T, parts map[string]string) []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, text := range parts {
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = part.Write([]byte(text))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return content.Bytes()
}

// relations takes entries such as "slide slides/a.xml", and gives them the ids r0, r1 and so on.
func relations(entries ...string) string {
	list := `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	for i, entry := range entries {
		kind, target, _ := strings.Cut(entry, " ")
		list += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/%s" Target="%s"/>`, i, relationSpace, kind, target)
	}
	return list + "</Relationships>"
}

const relationSpace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

func paragraph(text string) string { return "<p><r><t>" + text + "</t></r></p>" }

func wordFile(t *testing.T, body string) []byte {
	return zipOf(t, map[string]string{"_rels/.rels": relations("officeDocument word/document.xml"), "word/document.xml": "<document>" + body + "</document>"})
}

func sheetFile(t *testing.T, sheet string) []byte {
	return zipOf(t, map[string]string{
		"_rels/.rels":                relations("officeDocument xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": relations("worksheet worksheets/sheet1.xml"),
		"xl/worksheets/sheet1.xml":   sheet,
		"xl/workbook.xml": `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` + relationSpace +
			`"><sheets><sheet name="Sums" sheetId="1" r:id="r0"/></sheets></workbook>`,
	})
}

// pdfFile has a page for each text; an empty one is only a drawing, and one of several
// lines is in Japanese columns. PDFium rebuilds the missing table of offsets.
func pdfFile(trailer string, pages ...string) []byte {
	var kids, objects string
	for i, text := range pages {
		stream, page := "0 0 100 100 re f", 10+2*i
		if strings.Contains(text, "\n") {
			stream = japaneseColumns(text)
		} else if text != "" {
			stream = "BT /F 12 Tf 20 100 Td (" + text + ") Tj ET"
		}
		kids += fmt.Sprintf("%d 0 R ", page)
		objects += fmt.Sprintf("%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Contents %d 0 R"+
			"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>/V"+verticalFont+">>>>>> endobj\n"+
			"%[2]d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", page, page+1, len(stream), stream)
	}
	return fmt.Appendf(nil, "%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[%s]/Count %d>> endobj\n%strailer <</Root 1 0 R%s>>\n%%%%EOF",
		kids, len(pages), objects, trailer)
}

// verticalFont is not embedded.
const verticalFont = "<</Type/Font/Subtype/Type0/BaseFont/Ryumin-Light/Encoding/UniJIS-UCS2-V/DescendantFonts[<</Type/Font" +
	"/Subtype/CIDFontType0/BaseFont/Ryumin-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]>>"

func japaneseColumns(text string) string {
	var columns strings.Builder
	for column := range strings.SplitSeq(text, "\n") {
		columns.WriteString("-20 0 Td <")
		for _, letter := range column {
			fmt.Fprintf(&columns, "%04x", letter)
		}
		columns.WriteString("> Tj ")
	}
	return "BT /V 12 Tf 500 180 Td " + columns.String() + "ET"
}

// compoundFile is Microsoft's older container, with one empty stream: a header, a
// sector that chains the sectors, and a directory.
func compoundFile(stream string) []byte {
	const sector, entrySize, endOfChain, none = 512, 128, 0xFFFFFFFE, 0xFFFFFFFF
	file := make([]byte, 3*sector)
	put := func(at int, values ...uint32) {
		for i, value := range values {
			binary.LittleEndian.PutUint32(file[at+4*i:], value)
		}
	}
	copy(file, "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
	copy(file[24:], "\x3e\x00\x03\x00\xfe\xff\x09\x00\x06\x00")
	put(44, 1, 1, 0, 4096, endOfChain, 0, endOfChain, 0, 0)
	put(sector, 0xFFFFFFFD, endOfChain)
	entry := func(at int, name string, kind byte, child uint32) {
		for i, unit := range utf16.Encode([]rune(name)) {
			binary.LittleEndian.PutUint16(file[at+2*i:], unit)
		}
		file[at+64], file[at+66] = byte(2*len(name)+2), kind
		put(at+68, none, none, child)
		put(at+116, endOfChain)
	}
	entry(2*sector, "Root Entry", 5, 1)
	entry(2*sector+entrySize, stream, 2, none)
	return file
}
