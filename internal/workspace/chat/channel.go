// Package chat holds channels, direct messages, and what is said in them. A direct
// message is a channel of its own kind, so messages have one path for both.
package chat

import (
	"context"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

// A Kind says who may find and read a channel.
type Kind string

// The kinds.
const (
	// Public can be found and joined by anyone but a guest.
	Public Kind = "public"
	// Private is hidden from all but its members.
	Private Kind = "private"
	// Direct is between two members.
	Direct Kind = "dm"
)

// A ChannelSummary is what all who can find a channel see of it.
type ChannelSummary struct {
	ID          string    `json:"id"`
	Kind        Kind      `json:"kind" enum:"public,private,dm"`
	Name        string    `json:"name" doc:"Empty for a direct message"`
	Topic       string    `json:"topic"`
	Private     bool      `json:"private" doc:"True for a direct message too"`
	Archived    bool      `json:"archived" doc:"It can be read and searched, but not written in"`
	BetweenIDs  []string  `json:"between_ids" doc:"The two members of a direct message; empty for a channel"`
	CreatedByID string    `json:"created_by_id"`
	CreatedAt   time.Time `json:"created_at"`

	lastNumber int64
}

// Scope is met by those who may read the channel's messages.
func (c ChannelSummary) Scope() string {
	if c.Kind == Direct {
		// Someone who is made a guest loses their direct messages.
		return access.Narrow(access.MemberScope(c.BetweenIDs...), access.TeamScope)
	}
	return access.ChannelScope(c.ID)
}

// Label names the channel outside chat.
func (c ChannelSummary) Label() string {
	if c.Kind == Direct {
		return "Direct message"
	}
	return "#" + c.Name
}

// listingScope is met by those who may know that the channel exists.
func (c ChannelSummary) listingScope() string {
	if c.Kind == Public {
		return access.AnyOf(access.TeamScope, c.Scope())
	}
	return c.Scope()
}

func (c ChannelSummary) requireOpen() error {
	if c.Archived {
		return fault.Conflict("", "%s is archived. Restore it first.", c.Label())
	}
	return nil
}

func (c ChannelSummary) change(what string, actor access.Actor) journal.Change {
	return journal.Change{Type: what, SubjectID: c.ID, Scope: c.listingScope(), By: actor.Author(), Thing: c}
}

// Joined returns a channel whose messages the actor may read.
func Joined(ctx context.Context, q db.Querier, actor access.Actor, id string) (ChannelSummary, error) {
	channel, err := findListed(ctx, q, actor, id)
	if err == nil && !actor.Sees(channel.Scope()) {
		return ChannelSummary{}, fault.Forbidden("Join %s first.", channel.Label())
	}
	return channel, err
}

// findListed returns a channel that the actor may know of.
func findListed(ctx context.Context, q db.Querier, actor access.Actor, id string) (ChannelSummary, error) {
	row, err := store.New(q).Channel(ctx, store.ChannelParams{ID: id, WorkspaceID: actor.WorkspaceID})
	channel := summaryFrom(row)
	if db.NoRows(err) || err == nil && !actor.Sees(channel.listingScope()) {
		return ChannelSummary{}, errNoChannel
	}
	return channel, err
}

var errNoChannel = fault.NotFound("That channel")

func summaryFrom(row store.Channel) ChannelSummary {
	channel := ChannelSummary{
		ID: row.ID, Kind: Kind(row.Kind), Name: row.Name, Topic: row.Topic, Private: Kind(row.Kind) != Public, BetweenIDs: []string{},
		CreatedByID: row.CreatedByID, CreatedAt: db.Time(row.CreatedAt), Archived: row.Archived, lastNumber: row.LastNumber,
	}
	if channel.Kind == Direct {
		channel.Name, channel.BetweenIDs = "", strings.Fields(row.Name)
	}
	return channel
}
