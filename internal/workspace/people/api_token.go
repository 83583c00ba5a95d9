package people

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people/store"
)

// An APIToken acts with all its owner's rights until it is revoked.
type APIToken struct {
	ID        string    `json:"id"`
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"created_at"`
	Token     string    `json:"token,omitempty" doc:"Shown once, when it is made"`
}

// ListAPITokens returns an account's tokens, oldest first.
func ListAPITokens(ctx context.Context, q db.Querier, account Account, paging db.Paging) (db.List[APIToken], error) {
	rows, err := store.New(q).APITokens(ctx, account.ID)
	tokens := db.Map(rows, func(row store.APITokensRow) APIToken {
		return APIToken{ID: row.ID, Name: row.Name, CreatedAt: db.Time(row.CreatedAt)}
	})
	return db.PageOfSorted(paging, tokens, func(token APIToken) string { return token.ID }), err
}

// CreateAPIToken makes a token for an account.
func CreateAPIToken(ctx context.Context, tx *journal.Tx, account Account, name string) (APIToken, error) {
	var form input.Form
	made := APIToken{ID: db.NewID(), Name: form.Line("name", name, maxName), CreatedAt: db.Time(tx.Now())}
	err := form.Err()
	if err == nil {
		made.Token, err = issue(ctx, tx, store.InsertTokenParams{
			ID: made.ID, AccountID: account.ID, Kind: kindAPI, Name: made.Name, ExpiresAt: math.MaxInt64,
		})
	}
	if err != nil {
		return APIToken{}, err
	}
	return made, recordEverywhere(ctx, tx, account.ID, "token.created", "made the API token "+made.Name)
}

// RevokeAPIToken ends one of an account's tokens.
func RevokeAPIToken(ctx context.Context, tx *journal.Tx, account Account, id string) error {
	deleted, err := store.New(tx).DeleteAPIToken(ctx, store.DeleteAPITokenParams{AccountID: account.ID, ID: id})
	if err != nil || deleted == 0 {
		return cmp.Or(err, fault.NotFound("That token"))
	}
	tx.Signal(TopicTokenRevoked, account.ID)
	return recordEverywhere(ctx, tx, account.ID, "token.deleted", "revoked an API token")
}
