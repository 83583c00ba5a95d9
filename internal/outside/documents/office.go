package documents

import (
	"archive/zip"
	"context"
	"encoding/xml"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/richardlehane/mscfb"
)

// An officeFile is a zip of XML parts that name each other through relations.
type officeFile struct {
	// parts is by lower-case name, since writers disagree with themselves about case.
	parts map[string]*zip.File
}

// A relation leads to a part. Its kind is the last word of its type, such as "slide".
type relation struct{ id, kind, part string }

func readOffice(ctx context.Context, content *io.SectionReader, out *transcript) error {
	file, err := openOffice(content)
	if err != nil {
		return broken(err)
	}
	main, err := file.related(ctx, "", "officeDocument")
	if err != nil {
		return broken(err)
	}
	if len(main) == 0 || path.Ext(main[0]) != ".xml" {
		return ErrUnsupported
	}
	switch folder, _, _ := strings.Cut(main[0], "/"); folder {
	case "word":
		return broken(file.readWord(ctx, main[0], out))
	case "ppt":
		return broken(file.readSlides(ctx, main[0], out))
	case "xl":
		return broken(file.readWorkbook(ctx, main[0], content, out))
	default:
		return ErrUnsupported
	}
}

// whyNotCompound explains a file in Microsoft's older container, which is also what
// a newer file is put in when it is given a password.
func whyNotCompound(content io.ReaderAt) error {
	container, err := mscfb.New(content)
	if err != nil {
		return broken(err)
	}
	reason := ErrUnsupported
	for _, stream := range container.File {
		switch stream.Name {
		case "EncryptedPackage":
			return ErrEncrypted
		case "WordDocument", "Workbook", "Book", "PowerPoint Document":
			reason = ErrOldOffice
		}
	}
	return reason
}

// openOffice can go by the declared sizes, since archive/zip refuses a part that outgrows its own.
func openOffice(content *io.SectionReader) (officeFile, error) {
	archive, err := zip.NewReader(content, content.Size())
	if err != nil {
		return officeFile{}, err
	}
	file, room := officeFile{parts: map[string]*zip.File{}}, uint64(maxUnpacked)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return officeFile{}, ErrTooLarge
		}
		room -= part.UncompressedSize64
		file.parts[strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))] = part
	}
	return file, nil
}

// related returns the parts of one kind that a part leads to.
func (f officeFile) related(ctx context.Context, part, kind string) (parts []string, err error) {
	relations, err := f.relations(ctx, part)
	for _, relation := range relations {
		if relation.kind == kind {
			parts = append(parts, relation.part)
		}
	}
	return parts, err
}

// A listing is an entry in a part's list of slides or sheets.
type listing struct {
	relation
	element xml.StartElement
}

// listed returns what a part's elements of one name lead to, in the order that people see.
func (f officeFile) listed(ctx context.Context, part, name string) (listings []listing, err error) {
	relations, err := f.relations(ctx, part)
	if err != nil {
		return nil, err
	}
	byID := map[string]relation{}
	for _, relation := range relations {
		byID[relation.id] = relation
	}
	err = f.elements(ctx, part, name, func(element xml.StartElement) {
		for _, attribute := range element.Attr {
			// A slide also has an id of its own, which is in no namespace.
			if attribute.Name.Local == "id" && attribute.Name.Space != "" {
				listings = append(listings, listing{byID[attribute.Value], element})
			}
		}
	})
	return listings, err
}

func (f officeFile) relations(ctx context.Context, part string) (relations []relation, err error) {
	folder, name := path.Split(part)
	list := folder + "_rels/" + name + ".rels"
	if f.parts[list] == nil {
		return nil, nil
	}
	err = f.elements(ctx, list, "Relationship", func(element xml.StartElement) {
		target, absolute := strings.CutPrefix(strings.ToLower(attribute(element, "Target")), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		relations = append(relations, relation{id: attribute(element, "Id"), kind: path.Base(attribute(element, "Type")), part: target})
	})
	return relations, err
}

func (f officeFile) open(part string) (io.ReadCloser, error) {
	if f.parts[part] == nil {
		return nil, &fs.PathError{Op: "open", Path: part, Err: fs.ErrNotExist}
	}
	return f.parts[part].Open()
}
