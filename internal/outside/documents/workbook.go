package documents

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

// cellBreaks keeps a row on one line and a cell in its column.
var cellBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ")

// readWorkbook writes cells as Excel displays them.
func (f officeFile) readWorkbook(ctx context.Context, main string, content *io.SectionReader, out *transcript) error {
	sheets, err := f.listed(ctx, main, "sheet")
	if err != nil {
		return err
	}
	// Excel's own short date follows the reader's region, so 01-02-24 could be either month.
	workbook, err := excelize.OpenReader(content, excelize.Options{UnzipSizeLimit: maxUnpacked, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return err
	}
	defer workbook.Close()
	anyUncalculated := false
	for _, sheet := range sheets {
		if sheet.kind != "worksheet" || out.full {
			continue
		}
		formulas, err := f.uncalculated(ctx, sheet.part)
		if err != nil {
			return err
		}
		anyUncalculated = anyUncalculated || len(formulas) > 0
		name := attribute(sheet.element, "name")
		out.section(name)
		if state := attribute(sheet.element, "state"); state == "hidden" || state == "veryHidden" {
			out.section(name + " (hidden)")
		}
		if err := readRows(ctx, workbook, name, formulas, out); err != nil {
			return err
		}
	}
	if anyUncalculated {
		out.warn("Some formulas were saved without their results, and are shown as formulas.")
	}
	return nil
}

func readRows(ctx context.Context, workbook *excelize.File, sheet string, formulas formulasByRow, out *transcript) error {
	rows, err := workbook.Rows(sheet)
	if err != nil {
		return err
	}
	defer rows.Close()
	for row := 1; !out.full && ctx.Err() == nil && rows.Next(); row++ {
		cells, err := rows.Columns()
		if err != nil {
			return err
		}
		for i, cell := range cells {
			if formula, found := formulas[row][i+1]; found {
				cell = "=" + formula
			}
			cells[i] = cellBreaks.Replace(cell)
		}
		out.write(strings.TrimRight(strings.Join(cells, "\t"), "\t"))
		out.separate("\n")
	}
	return rows.Error()
}

// formulasByRow holds formulas by row and column, counted from 1.
type formulasByRow map[int]map[int]string

// uncalculated finds the formulas that a script saved without a result, which would
// pass for empty cells. It also finds broken XML, which excelize takes for a sheet's end.
func (f officeFile) uncalculated(ctx context.Context, part string) (formulasByRow, error) {
	var (
		formulas            = formulasByRow{}
		cell                xml.StartElement
		inside, formula     string
		hasFormula, hasText bool
		filled              int
	)
	err := f.walk(ctx, part, func(token xml.Token) error {
		switch token := token.(type) {
		case xml.StartElement:
			if inside = token.Name.Local; inside == "c" {
				cell, formula, hasFormula, hasText = token, "", false, false
			}
			hasFormula = hasFormula || inside == "f"
		case xml.CharData:
			if inside == "f" {
				formula += string(token)
			}
			hasText = hasText || inside == "v" || inside == "t"
		case xml.EndElement:
			if inside = ""; token.Name.Local != "c" || !hasText && !hasFormula {
				return nil
			}
			// The result of a formula of type str may well be empty.
			if !hasText && attribute(cell, "t") != "str" {
				formulas.add(attribute(cell, "r"), formula)
			}
			if filled++; filled > MaxText/2 { // Each takes a letter and a tab at least.
				return errFull
			}
		}
		return nil
	})
	if errors.Is(err, errFull) {
		err = nil
	}
	return formulas, err
}

func (f formulasByRow) add(cell, formula string) {
	column, row, err := excelize.CellNameToCoordinates(cell)
	if err != nil {
		return
	}
	if f[row] == nil {
		f[row] = map[int]string{}
	}
	f[row][column] = formula
}
