package documents

import (
	"context"
	"encoding/xml"
	"slices"
	"strconv"
)

// maxSpan is as many columns as a Word table can have.
const maxSpan = 63

func (f officeFile) readWord(ctx context.Context, main string, out *transcript) error {
	if err := f.readProse(ctx, out, main); err != nil {
		return err
	}
	for _, extra := range []struct{ kind, title string }{
		{"diagramData", "Diagrams"}, {"footnotes", "Footnotes"}, {"endnotes", "Endnotes"},
		{"header", "Headers"}, {"footer", "Footers"}, {"comments", "Comments"},
	} {
		out.section(extra.title)
		if err := f.readRelated(ctx, out, main, extra.kind); err != nil {
			return err
		}
	}
	return nil
}

func (f officeFile) readSlides(ctx context.Context, main string, out *transcript) error {
	slides, err := f.listed(ctx, main, "sldId")
	if err != nil {
		return err
	}
	for i, slide := range slides {
		title := "Slide " + strconv.Itoa(i+1)
		out.section(title)
		if err := f.readProse(ctx, out, slide.part); err != nil {
			return err
		}
		if err := f.readRelated(ctx, out, slide.part, "diagramData"); err != nil {
			return err
		}
		out.section(title + ", speaker notes")
		if err := f.readRelated(ctx, out, slide.part, "notesSlide"); err != nil {
			return err
		}
	}
	return nil
}

func (f officeFile) readRelated(ctx context.Context, out *transcript, from, kind string) error {
	parts, err := f.related(ctx, from, kind)
	for _, part := range parts {
		if err := f.readProse(ctx, out, part); err != nil {
			return err
		}
	}
	return err
}

func (f officeFile) readProse(ctx context.Context, out *transcript, part string) error {
	return f.walk(ctx, part, (&prose{out: out}).visit)
}

// prose follows paragraphs, runs and tables, which Word and PowerPoint name alike.
type prose struct {
	out                     *transcript
	inText, hidden          bool
	cellDepth, cellsToClose int
}

func (p *prose) visit(token xml.Token) error {
	if p.out.full {
		return errFull
	}
	switch token := token.(type) {
	case xml.StartElement:
		return p.start(token)
	case xml.EndElement:
		p.end(token.Name.Local)
	case xml.CharData:
		if p.inText && !p.hidden {
			p.out.write(string(token))
		}
	}
	return nil
}

func (p *prose) start(element xml.StartElement) error {
	switch element.Name.Local {
	case "del", "moveFrom", "rPrChange", "tcPrChange": // What tracked changes took away.
		return errSkip
	case "Fallback": // The same again, for older programs.
		return errSkip
	case "pPr", "rt": // Tab stops, and the reading aids over Japanese words.
		return errSkip
	case "fld":
		if attribute(element, "type") == "slidenum" {
			return errSkip
		}
	case "vanish":
		p.hidden = !slices.Contains([]string{"0", "false", "off"}, attribute(element, "val"))
	case "t":
		p.inText = true
	case "p", "br", "cr":
		p.breakLine()
	case "tab", "ptab":
		p.out.separate(" ")
	case "noBreakHyphen":
		p.out.write("-")
	case "tc":
		for range p.cellsToClose {
			p.out.nextCell()
		}
		p.cellDepth, p.cellsToClose = p.cellDepth+1, 0
	case "gridSpan":
		span, _ := strconv.Atoi(attribute(element, "val"))
		p.cellsToClose = max(0, min(span, maxSpan)-1)
	}
	return nil
}

func (p *prose) end(name string) {
	switch name {
	case "t":
		p.inText = false
	case "r":
		p.hidden = false
	case "p":
		p.breakLine()
	case "tc":
		p.cellDepth, p.cellsToClose = p.cellDepth-1, p.cellsToClose+1
	case "tr":
		p.cellsToClose = 0
		p.breakLine()
	}
}

// breakLine keeps a table's row on one line.
func (p *prose) breakLine() {
	if p.cellDepth > 0 {
		p.out.separate(" ")
	} else {
		p.out.separate("\n")
	}
}
