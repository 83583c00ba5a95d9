package chat

import (
	"context"
	"fmt"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/chat/store"
)

// A CardFromMessage holds the card to make. Nothing of the message is copied unless
// it is given here, since the project may have readers that the channel has not.
type CardFromMessage struct {
	ProjectKey  string `json:"project_key"`
	Title       string `json:"title"`
	Description string `json:"description,omitempty" doc:"A link to the message is added at its end"`
}

// A LinkedCard was made from a message.
type LinkedCard struct {
	Ref   string `json:"ref"`
	Title string `json:"title"`
}

// MakeCard creates a card that links to a message, and lists it on the message for
// those who see both. The link holds only ids, and opens only for the channel's members.
func MakeCard(ctx context.Context, tx *journal.Tx, actor access.Actor, channelID, id string, wanted CardFromMessage) (board.Card, error) {
	channel, message, err := findStanding(ctx, tx, actor, channelID, id)
	if err != nil {
		return board.Card{}, err
	}
	slug, err := store.New(tx).WorkspaceSlug(ctx, tx.WorkspaceID)
	if err != nil {
		return board.Card{}, err
	}
	description := fmt.Sprintf("%s\n\nMade from [a chat message](/w/%s/%s).", wanted.Description, slug, message.Path())
	card, err := board.CreateCard(ctx, tx, actor, wanted.ProjectKey, board.NewCard{Title: wanted.Title, Description: strings.TrimLeft(description, "\n")})
	if err != nil {
		return board.Card{}, err
	}
	if err := store.New(tx).LinkCard(ctx, store.LinkCardParams{MessageID: id, CardID: card.ID}); err != nil {
		return board.Card{}, err
	}
	return card, tx.Append(ctx, journal.Change{
		Type: "message_card.created", SubjectID: id, Scope: access.Narrow(channel.Scope(), access.ProjectScope(card.ProjectID)), By: actor.Author(),
		Thing: map[string]string{"channel_id": channelID, "message_id": id, "ref": card.Ref, "title": card.Title},
	})
}

func cardsFrom(ctx context.Context, q db.Querier, actor access.Actor, messageIDs []string) (map[string][]LinkedCard, error) {
	query := new(db.Builder).Add(`SELECT l.message_id, p.id, p.key || '-' || CAST(c.number AS TEXT), c.title
		FROM message_cards l JOIN cards c ON c.id = l.card_id JOIN projects p ON p.id = c.project_id WHERE l.message_id`).In(messageIDs).Add("ORDER BY c.id")
	cards := map[string][]LinkedCard{}
	var id, projectID string
	var card LinkedCard
	return cards, query.Each(ctx, q, []any{&id, &projectID, &card.Ref, &card.Title}, func() {
		if actor.SeesProject(projectID) {
			cards[id] = append(cards[id], card)
		}
	})
}
