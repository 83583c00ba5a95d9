package chat

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

const (
	maxName  = 80
	maxTopic = 250
)

var namePattern = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]*$`)

// A NewChannel holds a channel's first values.
type NewChannel struct {
	Name    string `json:"name" doc:"Letters, digits, - and _. It is put in lower case, with - for spaces"`
	Topic   string `json:"topic,omitempty"`
	Private bool   `json:"private,omitempty" doc:"It cannot be changed later"`
}

// ChannelChanges holds the fields to change.
type ChannelChanges struct {
	Name     *string `json:"name,omitempty"`
	Topic    *string `json:"topic,omitempty"`
	Archived *bool   `json:"archived,omitempty" doc:"Makes the channel read-only, or restores it"`
}

// CreateChannel makes a channel, with the actor as its first member.
func CreateChannel(ctx context.Context, tx *journal.Tx, actor access.Actor, wanted NewChannel) (Channel, error) {
	if err := actor.Require(access.CreateChannels); err != nil {
		return Channel{}, err
	}
	// Whatever a workspace lets guests do, they stay in one channel.
	if !actor.Sees(access.TeamScope) {
		return Channel{}, fault.Forbidden("A guest may not create channels.")
	}
	draft := ChannelSummary{Kind: Public}
	if wanted.Private {
		draft.Kind = Private
	}
	if err := draft.edit(ctx, tx, actor, ChannelChanges{Name: &wanted.Name, Topic: &wanted.Topic}); err != nil {
		return Channel{}, err
	}
	channel, err := insertChannel(ctx, tx, actor, draft.Kind, draft.Name, draft.Topic)
	if err != nil {
		return Channel{}, err
	}
	if err := channel.seat(ctx, tx, actor, actor.Self.ID, true, "channel.created"); err != nil {
		return Channel{}, err
	}
	return Channel{ChannelSummary: channel, Joined: true, MemberCount: 1}, nil
}

// UpdateChannel renames, archives or restores a channel, or sets its topic. Its maker
// may, and those of its members who manage channels.
func UpdateChannel(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, changes ChannelChanges) (Channel, error) {
	before, err := Joined(ctx, tx, actor, id)
	if err != nil {
		return Channel{}, err
	}
	after := before
	if err := before.requireManager(actor); err != nil {
		return Channel{}, err
	}
	if err := after.edit(ctx, tx, actor, changes); err != nil {
		return Channel{}, err
	}
	after.Archived = input.Or(changes.Archived, before.Archived)
	change := after.change("channel.updated", actor)
	change.Diff = journal.Diff{}
	change.Diff.Note("name", before.Name, after.Name)
	change.Diff.Note("topic", before.Topic, after.Topic)
	if len(change.Diff) > 0 && before.Archived && after.Archived {
		return Channel{}, before.requireOpen()
	}
	change.Diff.Note("archived", strconv.FormatBool(before.Archived), strconv.FormatBool(after.Archived))
	if len(change.Diff) > 0 {
		if err := store.New(tx).UpdateChannel(ctx, store.UpdateChannelParams{ID: id, Name: after.Name, Topic: after.Topic, Archived: after.Archived}); err != nil {
			return Channel{}, err
		}
		if err := tx.Append(ctx, change); err != nil {
			return Channel{}, err
		}
	}
	return GetChannel(ctx, tx, actor, id)
}

// CleanName returns a name as it is stored, however it was typed.
func CleanName(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.TrimPrefix(strings.TrimSpace(name), "#"))), "-")
}

func (c *ChannelSummary) edit(ctx context.Context, q db.Querier, actor access.Actor, changes ChannelChanges) error {
	var form input.Form
	previous := c.Name
	c.Name = form.Line("name", CleanName(input.Or(changes.Name, c.Name)), maxName)
	form.Require(namePattern.MatchString(c.Name), "name", "A name starts with a letter or a digit, and may also have - and _.")
	c.Topic = form.OptionalLine("topic", input.Or(changes.Topic, c.Topic), maxTopic)
	if form.Err() != nil || c.Name == previous {
		return form.Err()
	}
	namesakes, err := store.New(q).ChannelsNamed(ctx, store.ChannelsNamedParams{WorkspaceID: actor.WorkspaceID, Name: c.Name})
	// Refusing the name of a hidden channel would give it away.
	if slices.ContainsFunc(namesakes, func(row store.Channel) bool { return actor.Sees(summaryFrom(row).listingScope()) }) {
		return fault.Conflict("name", "There is already a channel named %s.", c.Label())
	}
	return err
}

func (c ChannelSummary) requireManager(actor access.Actor) error {
	switch {
	case c.Kind == Direct:
		return errFixedDirect
	case c.CreatedByID == actor.Self.ID && actor.Can(access.CreateChannels):
		return nil
	default:
		return actor.Require(access.ManageChannels)
	}
}

func insertChannel(ctx context.Context, tx *journal.Tx, actor access.Actor, kind Kind, name, topic string) (ChannelSummary, error) {
	row := store.Channel{ID: db.NewID(), Kind: string(kind), Name: name, Topic: topic, CreatedByID: actor.Self.ID, CreatedAt: tx.Now()}
	return summaryFrom(row), store.New(tx).InsertChannel(ctx, store.InsertChannelParams{
		ID: row.ID, WorkspaceID: tx.WorkspaceID, Kind: row.Kind, Name: name, Topic: topic, CreatedByID: row.CreatedByID, CreatedAt: row.CreatedAt,
	})
}
