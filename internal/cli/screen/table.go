package screen

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	columnGap = 2
	// leastLastColumn keeps the last column readable in a narrow terminal.
	leastLastColumn = 20
)

// A Row holds a value for each column.
type Row []any

// Table prints rows under a header. On a terminal, the last column is cut to fit.
func (s *Screen) Table(header []string, rows []Row) {
	var top Row
	for _, name := range header {
		top = append(top, Muted.Text(name))
	}
	s.align(slices.Concat([]Row{top}, rows), s.Width)
}

// Fields prints rows of a name and a value, but for those whose value is empty.
func (s *Screen) Fields(fields ...Row) {
	var rows []Row
	for _, field := range fields {
		if s.render(field[1]) != "" {
			rows = append(rows, Row{Muted.Text(s.render(field[0])), field[1]})
		}
	}
	s.align(rows, 0)
}

// align measures in terminal cells; text/tabwriter counts runes, which CJK defeats.
func (s *Screen) align(rows []Row, lineWidth int) {
	widths := map[int]int{}
	for _, row := range rows {
		for column, value := range row {
			widths[column] = max(widths[column], ansi.StringWidth(s.render(value)))
		}
	}
	for _, row := range rows {
		line, last := "", s.render(row[len(row)-1])
		for column, value := range row[:len(row)-1] {
			cell := s.render(value)
			line += cell + strings.Repeat(" ", widths[column]-ansi.StringWidth(cell)+columnGap)
		}
		if lineWidth > 0 {
			last = ansi.Truncate(last, max(lineWidth-ansi.StringWidth(line), leastLastColumn), "…")
		}
		s.write(strings.TrimRight(line+last, " ") + "\n")
	}
}
