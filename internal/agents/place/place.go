// Package place lets the engine treat a card, a chat thread, a direct message and a
// page's comment thread alike: as somewhere that an agent is asked, and answers.
package place

import (
	"cmp"
	"context"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// An Address says where a place is. The zero Address is an agent's own page, where
// nothing is posted.
type Address struct {
	CardID, CardRef, ProjectID string
	ChannelID                  string
	IsDirect                   bool
	PageID                     string
	// ThreadID is the first post of a thread. A card is one place, whichever thread is meant.
	ThreadID string
}

// Key is the same for all the addresses of one place.
func (a Address) Key() string { return cmp.Or(a.CardID, a.ThreadID, a.ChannelID, a.PageID) }

// A Post is a comment or a message.
type Post struct {
	ID string
	// ThreadID is empty unless it is a reply.
	ThreadID string
	// AuthorID and Handle are empty for a notice.
	AuthorID, Handle string
	RunID            string
	At               time.Time
	Body             string
	Files            []files.File
	Replies          int64
	Deleted          bool
	Path             string
}

// A Notice is said by Deskmate itself, about an agent.
type Notice struct{ AgentID, RunID, Body string }

// A Place does what is asked with the actor's rights, through the operations that people use.
type Place interface {
	// Path opens it in the web app, below the workspace.
	Path() string
	// Name returns what to call it, and the scope of those who read it.
	Name(ctx context.Context, q db.Querier, actor access.Actor) (name, scope string, err error)
	Post(ctx context.Context, q db.Querier, actor access.Actor, id string) (Post, error)
	// Latest returns up to limit posts, newest first.
	Latest(ctx context.Context, q db.Querier, actor access.Actor, limit int64) ([]Post, error)
	Say(ctx context.Context, tx *journal.Tx, actor access.Actor, body string) (Post, error)
	React(ctx context.Context, tx *journal.Tx, actor access.Actor, postID, emoji string) error
	Remove(ctx context.Context, tx *journal.Tx, actor access.Actor, postID string) error
	// Notify checks no right.
	Notify(ctx context.Context, tx *journal.Tx, notice Notice) error
}

// At returns the place at an address, or nil for the zero Address.
func At(address Address) Place {
	switch {
	case address.CardID != "":
		return onCard(address)
	case address.ChannelID != "":
		return inChat(address)
	case address.PageID != "":
		return onPage(address)
	default:
		return nil
	}
}

// Find returns the address of a card's reference, or of a channel's or page's id.
func Find(ctx context.Context, q db.Querier, actor access.Actor, name string) (Address, error) {
	if card, err := board.GetCard(ctx, q, actor, name); !fault.Is(err, fault.KindNotFound) {
		return OfCard(card.CardSummary), err
	}
	if channel, err := chat.Joined(ctx, q, actor, name); !fault.Is(err, fault.KindNotFound) {
		return OfChannel(channel), err
	}
	if page, err := wiki.FindPage(ctx, q, actor, name); !fault.Is(err, fault.KindNotFound) {
		return Address{PageID: page.ID}, err
	}
	return Address{}, fault.NotFound("That card, channel or page")
}
