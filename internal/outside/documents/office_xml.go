package documents

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
)

// maxDepth is far beyond real documents. The decoder's memory grows with depth.
const maxDepth = 500

// errSkip, returned for the start of an element, passes over all of it.
var errSkip = errors.New("skip this element")

// elements calls found with the start of each element of one name.
func (f officeFile) elements(ctx context.Context, part, name string, found func(xml.StartElement)) error {
	return f.walk(ctx, part, func(token xml.Token) error {
		if element, ok := token.(xml.StartElement); ok && element.Name.Local == name {
			found(element)
		}
		return nil
	})
}

// walk streams a part's tokens to visit.
func (f officeFile) walk(ctx context.Context, part string, visit func(xml.Token) error) error {
	content, err := f.open(part)
	if err != nil {
		return err
	}
	defer content.Close()
	decoder, depth, skippedAt := xml.NewDecoder(content), 0, 0
	for ctx.Err() == nil {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if _, starts := token.(xml.StartElement); starts {
			if depth++; depth > maxDepth {
				return errors.New("elements are nested too deep")
			}
		}
		if skippedAt == 0 {
			if err := visit(token); errors.Is(err, errSkip) {
				skippedAt = depth
			} else if err != nil {
				return err
			}
		}
		if _, ends := token.(xml.EndElement); ends {
			if depth--; depth < skippedAt {
				skippedAt = 0
			}
		}
	}
	return ctx.Err()
}

// attribute ignores namespaces, which differ between Office's strict and usual formats.
func attribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}
