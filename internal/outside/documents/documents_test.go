package documents_test

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/deskmate/deskmate/internal/outside/documents"
)

func TestPDFs(t *testing.T) {
	extractor := documents.Extractor{CacheFolder: t.TempDir()}
	read := func(name string, content []byte) (documents.Text, error) {
		return extractor.Extract(t.Context(), document(name, content))
	}
	text, err := read("misnamed.txt", pdfFile("", "First page", "", "Third page"))
	require.NoError(t, err)
	require.Equal(t, "First page\n\nThird page", text.Body)
	require.Contains(t, text.Caveat, "1 of the 3 pages")

	text, err = read("vertical.pdf", pdfFile("", "今日は晴れです\n明日は雨です\n傘を持ちます"))
	require.NoError(t, err)
	require.Equal(t, "今日は晴れです明日は雨です傘を持ちます", text.Body)

	key := "<" + strings.Repeat("ab", 32) + ">"
	for reason, content := range map[documents.Unreadable][]byte{
		documents.ErrScanned:   pdfFile("", "", ""),
		documents.ErrEncrypted: pdfFile("/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O"+key+"/U"+key+">>", "Secret"),
		documents.ErrBroken:    []byte("%PDF-1.7 and no more"),
	} {
		_, err := read("paper.pdf", content)
		require.ErrorIs(t, err, reason)
	}
}

func TestWordGivesWhatAReaderSees(t *testing.T) {
	cell := func(content string) string { return "<tc>" + content + "</tc>" }
	body := `<p><pPr><tabs><tab/></tabs></pPr><r><t>One wo</t></r><r><t>rd</t><tab/><t>kept</t></r>` +
		`<del><r><delText> deleted</delText></r></del><moveFrom><r><t> moved</t></r></moveFrom>` +
		`<r><rPr><vanish/></rPr><t> hidden</t></r><r><instrText>PAGEREF</instrText></r><ins><r><t> added</t></r></ins></p>` +
		`<AlternateContent><Choice>` + paragraph("Box") + `</Choice><Fallback>` + paragraph("Box") + `</Fallback></AlternateContent>` +
		`<tbl><tr>` + cell(`<tcPr><gridSpan val="2"/></tcPr>`+paragraph("Wide")) + cell(paragraph("Two")+paragraph("lines")) + `</tr>` +
		`<tr>` + cell(paragraph("A")) + cell("<p/>") + cell(paragraph("C")) + `</tr></tbl>`
	text := extract(t, "note.docx", zipOf(t, map[string]string{
		"_rels/.rels":                   relations("officeDocument /word/document2.xml"),
		"word/document2.xml":            "<document>" + body + "</document>",
		"word/_rels/document2.xml.rels": relations("footnotes Footnotes.xml", "endnotes endnotes.xml"),
		"word/footnotes.xml":            paragraph("A footnote"),
		"word/endnotes.xml":             "<p/>",
	}))
	require.Equal(t, "One word kept added\nBox\nWide\t\tTwo lines\nA\t\tC\n\n## Footnotes\nA footnote", text.Body)
}

func TestSlidesComeInTheirOrderWithTheirNotes(t *testing.T) {
	text := extract(t, "talk.pptx", zipOf(t, map[string]string{
		"_rels/.rels":                      relations("officeDocument ppt/presentation.xml"),
		"ppt/presentation.xml":             `<list xmlns:r="` + relationSpace + `"><sldId id="7" r:id="r1"/><sldId id="8" r:id="r0"/></list>`,
		"ppt/_rels/presentation.xml.rels":  relations("slide slides/slide1.xml", "slide slides/slide2.xml"),
		"ppt/slides/slide1.xml":            paragraph("Closing"),
		"ppt/slides/slide2.xml":            paragraph("Opening"),
		"ppt/slides/_rels/slide2.xml.rels": relations("notesSlide ../notes/a.xml"),
		"ppt/notes/a.xml":                  `<p><r><t>Smile</t></r><fld type="slidenum"><t>1</t></fld></p>`,
	}))
	require.Equal(t, "## Slide 1\nOpening\n\n## Slide 1, speaker notes\nSmile\n\n## Slide 2\nClosing", text.Body)
}

func TestCellsReadAsDisplayedAndStayInTheirColumns(t *testing.T) {
	workbook := excelize.NewFile()
	require.NoError(t, workbook.SetSheetRow("Sheet1", "A1", &[]any{"Sales\nreport"}))
	require.NoError(t, workbook.SetSheetRow("Sheet1", "B3", &[]any{0.025, nil, 45323}))
	for cell, format := range map[string]int{"B3": 10, "D3": 14} {
		style, err := workbook.NewStyle(&excelize.Style{NumFmt: format})
		require.NoError(t, err)
		require.NoError(t, workbook.SetCellStyle("Sheet1", cell, cell, style))
	}
	_, err := workbook.NewSheet("Rates")
	require.NoError(t, err)
	require.NoError(t, workbook.SetCellValue("Rates", "A1", 3))
	require.NoError(t, workbook.SetSheetVisible("Rates", false))
	content, err := workbook.WriteToBuffer()
	require.NoError(t, err)
	require.Equal(t, documents.Text{Body: "## Sheet1\nSales report\n\t2.50%\t\t2024-02-01\n\n## Rates (hidden)\n3"}, extract(t, "sales.xlsx", content.Bytes()))
}

func TestAFormulaWithoutAResultIsNoEmptyCell(t *testing.T) {
	text := extract(t, "sums.xlsx", sheetFile(t, `<worksheet><sheetData><row r="2">`+
		`<c r="A2"><f>1+1</f><v>2</v></c><c r="B2" t="str"><f>""</f><v/></c><c r="C2"><f>A2*3</f><v/></c></row></sheetData></worksheet>`))
	require.Equal(t, "## Sums\n2\t\t=A2*3", text.Body)
	require.Contains(t, text.Caveat, "without their results")
}

func TestPlainTextInOrdinaryEncodingsAndLineEnds(t *testing.T) {
	const table = "BMI report\nname;city\nJosé;Málaga\nZoë;Köln\n"
	for name, saved := range map[string]struct {
		text, lineEnd string
		encoding      encoding.Encoding
		guessed       bool
	}{
		"UTF-8":           {table, "\n", unicode.UTF8, false},
		"Excel's UTF-8":   {table, "\r\n", unicode.UTF8BOM, false},
		"UTF-16":          {table, "\r\n", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), false},
		"Windows":         {table, "\r", charmap.Windows1252, true},
		"short Japanese":  {"品名,数量\nりんご,3\nみかん,12\n", "\n", japanese.ShiftJIS, true},
		"one curly quote": {"The rest of the team said that the thing is in the other station, and that they don’t mind.", "\n", unicode.UTF8, false},
	} {
		content, err := saved.encoding.NewEncoder().String(strings.ReplaceAll(saved.text, "\n", saved.lineEnd))
		require.NoError(t, err)
		text := extract(t, "people.csv", []byte(content))
		require.Equal(t, saved.text, text.Body, name)
		require.Equal(t, saved.guessed, strings.Contains(text.Caveat, "was read as"), name)
	}
}

func TestALongFileWithOneCurlyQuoteIsUTF8(t *testing.T) {
	content := "don’t\n" + strings.Repeat("the other thing in the station,1\n", 100_000)
	text := extract(t, "long.csv", []byte(content))
	require.Equal(t, []string{"don’t\n", ""}, []string{text.Body[:8], text.Caveat})
}

func TestUTF8WithARowInAnotherEncodingIsNotReadSilently(t *testing.T) {
	text := extract(t, "joined.csv", []byte(strings.Repeat("José,Málaga\n", 50)+"Zo\xeb,Leeds\n"))
	require.NotEmpty(t, text.Caveat)
}

func TestEscapedLettersInJSONAreSpeltOut(t *testing.T) {
	text := extract(t, "data.json", []byte(`{"who": "Jos\u00e9 \ud83d\ude00", "kept": "\\u0041 \u0022 \n", "id": 12345678901234567890}`))
	require.Equal(t, `{"who": "José 😀", "kept": "\\u0041 \u0022 \n", "id": 12345678901234567890}`, text.Body)
}

func TestLongTextIsCutAndSaysSo(t *testing.T) {
	long := "a" + strings.Repeat("é", documents.MaxText/2)
	for name, content := range map[string][]byte{"long.txt": []byte(long), "long.docx": wordFile(t, paragraph(long)+paragraph("more"))} {
		text := extract(t, name, content)
		require.True(t, text.Truncated && utf8.ValidString(text.Body), name)
		require.Equal(t, documents.MaxText-1, len(text.Body), name)
		require.Contains(t, text.Caveat, "4 MB")
	}
}

func TestAFileWithoutTextSaysWhy(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", UncompressedSize64: 501 << 20})
	require.NoError(t, err)
	require.NoError(t, archive.Close())

	for name, file := range map[string]struct {
		content []byte
		reason  documents.Unreadable
	}{
		"locked.xlsx": {compoundFile("EncryptedPackage"), documents.ErrEncrypted},
		"old.doc":     {compoundFile("WordDocument"), documents.ErrOldOffice},
		"shot.png":    {[]byte("\x89PNG\r\n\x1a\n"), documents.ErrImage},
		"cut.docx":    {wordFile(t, paragraph("Whole"))[:100], documents.ErrBroken},
		"cut.xlsx":    {sheetFile(t, `<worksheet><sheetData><row r="1"><c r="A1"><v>1</v></c></row><row`), documents.ErrBroken},
		"deep.docx":   {wordFile(t, strings.Repeat("<a>", 1000)+strings.Repeat("</a>", 1000)), documents.ErrBroken},
		"bomb.docx":   {bomb.Bytes(), documents.ErrTooLarge},
		"blank.docx":  {wordFile(t, "<p/>"), documents.ErrEmpty},
		"empty.txt":   {nil, documents.ErrEmpty},
		"binary.txt":  {[]byte("a\x00b\x00c\x00"), documents.ErrEncoding},
		"photos.zip":  {zipOf(t, map[string]string{"a.txt": "text"}), documents.ErrUnsupported},
		"program":     {[]byte("\x7fELF\x02\x01\x00"), documents.ErrUnsupported},
	} {
		_, err := documents.Extractor{}.Extract(t.Context(), document(name, file.content))
		require.ErrorIs(t, err, file.reason, name)
	}
}

func TestReadingEndsAtTheTimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := documents.Extractor{}.Extract(t.Context(), documents.Document{Content: io.NewSectionReader(stuck{t.Context()}, 0, 1)})
		require.ErrorIs(t, err, documents.ErrTooSlow)
		require.Equal(t, documents.MaxTime, time.Since(began))
	})
}

type stuck struct{ until context.Context }

func (s stuck) ReadAt([]byte, int64) (int, error) {
	<-s.until.Done()
	return 0, s.until.Err()
}

func extract(t *testing.T, name string, content []byte) documents.Text {
	t.Helper()
	text, err := documents.Extractor{}.Extract(t.Context(), document(name, content))
	require.NoError(t, err, name)
	return text
}

func document(name string, content []byte) documents.Document {
	return documents.Document{Name: name, Content: io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content)))}
}
