package documents

import (
	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"
)

// sampledObjects is about how many of a page's objects tell which way it is written.
const sampledObjects = 40

// quarterTurn makes the rightmost column the top line.
var quarterTurn = structs.FPDF_FS_MATRIX{B: 1, C: -1}

// turnIfVertical lays a page of vertical writing on its side. As it stands, PDFium
// reads its columns from the left, and drops those in a font that is not embedded,
// because they have no width.
func turnIfVertical(instance pdfium.Pdfium, page requests.Page) error {
	objects, err := instance.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	if err != nil {
		return err
	}
	var runs, columns int
	err = eachTextRun(instance, page, objects.Count, 1+objects.Count/sampledObjects, func(run references.FPDF_PAGEOBJECT) error {
		vertical, err := isColumn(instance, run)
		if runs++; vertical {
			columns++
		}
		return err
	})
	if err != nil || columns <= runs/2 {
		return err
	}
	return eachTextRun(instance, page, objects.Count, 1, func(run references.FPDF_PAGEOBJECT) error {
		_, err := instance.FPDFPageObj_Transform(&requests.FPDFPageObj_Transform{PageObject: run, Transform: quarterTurn})
		return err
	})
}

func eachTextRun(instance pdfium.Pdfium, page requests.Page, count, stride int, visit func(references.FPDF_PAGEOBJECT) error) error {
	for index := 0; index < count; index += stride {
		object, err := instance.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: index})
		if err != nil {
			return err
		}
		kind, err := instance.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
		if err == nil && kind.Type == enums.FPDF_PAGEOBJ_TEXT {
			err = visit(object.PageObject)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isColumn reports whether a run is upright, and taller than any one letter.
func isColumn(instance pdfium.Pdfium, run references.FPDF_PAGEOBJECT) (bool, error) {
	box, err := instance.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: run})
	if err != nil {
		return false, err
	}
	font, err := instance.FPDFTextObj_GetFontSize(&requests.FPDFTextObj_GetFontSize{PageObject: run})
	if err != nil {
		return false, err
	}
	placed, err := instance.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: run})
	if err != nil {
		return false, err
	}
	letterHeight := font.FontSize * placed.Matrix.D
	return placed.Matrix.B == 0 && letterHeight > 0 && box.Top-box.Bottom > 2*letterHeight, nil
}
