package documents

import (
	"bytes"
	"encoding/binary"
	"image"
)

const (
	// exifBytes is the most that a JPEG's segment can hold.
	exifBytes      = 64 << 10
	orientationTag = 0x0112
	exifEntryBytes = 12
)

// A turn rotates or mirrors a picture: the new x is xx*x + xy*y, and likewise the new y.
type turn struct{ xx, xy, yx, yy float64 }

var (
	noTurn = turn{1, 0, 0, 1}
	// exifTurns sets a photo upright, by the value of its orientation.
	exifTurns = map[uint16]turn{
		1: noTurn, 2: {-1, 0, 0, 1}, 3: {-1, 0, 0, -1}, 4: {1, 0, 0, -1},
		5: {0, 1, 1, 0}, 6: {0, -1, 1, 0}, 7: {0, -1, -1, 0}, 8: {0, 1, -1, 0},
	}
)

// orientation reads how a camera was held. Phones store photos sideways and note that in Exif.
func orientation(head []byte) turn {
	_, exif, _ := bytes.Cut(head, []byte("Exif\x00\x00"))
	if len(exif) < 8 {
		return noTurn
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(int64(order.Uint32(exif[4:])), int64(len(exif)-2)):]
	entries := directory[2:]
	for left := order.Uint16(directory); left > 0 && len(entries) >= exifEntryBytes; left, entries = left-1, entries[exifEntryBytes:] {
		if upright, known := exifTurns[order.Uint16(entries[8:])]; known && order.Uint16(entries) == orientationTag {
			return upright
		}
	}
	return noTurn
}

func (t turn) apply(point image.Point) image.Point {
	x, y := float64(point.X), float64(point.Y)
	return image.Pt(int(t.xx*x+t.xy*y), int(t.yx*x+t.yy*y))
}
