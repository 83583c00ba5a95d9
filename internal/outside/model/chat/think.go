package chat

import (
	"strings"

	"github.com/deskmate/deskmate/internal/outside/model/wire"
)

const (
	thinkOpens  = "<think>"
	thinkCloses = "</think>"
	blanks      = " \t\r\n"
)

// content parts a reply's text from the <think> block that opens it, where a server
// passes the model's output on unparsed.
type content struct {
	draft *wire.Draft
	state contentState
	// held may be the start of a tag.
	held string
}

type contentState int

const (
	atStart contentState = iota
	inThought
	afterThought
	inText
)

func (c *content) read(piece string) {
	piece, c.held = c.held+piece, ""
	switch c.state {
	case atStart:
		c.readStart(piece)
	case inThought:
		c.readThought(piece)
	case afterThought:
		if piece = strings.TrimLeft(piece, blanks); piece != "" {
			c.state = inText
		}
		c.draft.AddText(piece)
	case inText:
		c.draft.AddText(piece)
	}
}

func (c *content) readStart(piece string) {
	opening := strings.TrimLeft(piece, blanks)
	switch thought, opens := strings.CutPrefix(opening, thinkOpens); {
	case opens:
		c.state = inThought
		c.readThought(thought)
	case strings.HasPrefix(thinkOpens, opening) && len(piece) < 2*len(thinkOpens):
		c.held = piece
	default:
		c.state = inText
		c.draft.AddText(piece)
	}
}

func (c *content) readThought(piece string) {
	thought, rest, closes := strings.Cut(piece, thinkCloses)
	if tag := strings.LastIndex(piece, "<"); !closes && tag >= 0 && strings.HasPrefix(thinkCloses, piece[tag:]) {
		thought, c.held = piece[:tag], piece[tag:]
	}
	c.draft.AddReasoning(thought)
	if closes {
		c.state = afterThought
		c.read(rest)
	}
}

// end gives up waiting for the rest of a tag.
func (c *content) end() {
	if c.state == atStart {
		c.state = inText
		c.read("")
	}
}
