package api

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/deskmate/deskmate/internal/api/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/platform/secret"
)

const (
	idempotencyHeader = "Idempotency-Key"
	replyRetention    = 24 * time.Hour
)

// idempotent documents the header on a POST whose handler calls once.
func idempotent(op huma.Operation) huma.Operation {
	if op.Method == http.MethodPost {
		op.Parameters = append(op.Parameters, &huma.Param{
			Name: idempotencyHeader, In: "header", Schema: &huma.Schema{Type: huma.TypeString},
			Description: "For a day, the same request with the same key gets the first answer and changes nothing",
		})
	}
	return op
}

// once runs work unless the caller has sent this POST's key before. The reply is
// stored in the transaction of the write, so neither exists without the other;
// it is sealed, because some replies hold a token.
func once[O any](ctx context.Context, s *Server, tx *journal.Tx, c *caller, callerID string, in any, work func() (O, error)) (out O, err error) {
	key := c.Header.Get(idempotencyHeader)
	if key == "" || c.Method != http.MethodPost {
		return work()
	}
	request, err := json.Marshal(in)
	if err != nil {
		return out, err
	}
	row := store.StoreReplyParams{CallerID: callerID, Key: secret.Hash(key), RequestHash: secret.Hash(c.URL.Path + string(request)), CreatedAt: tx.Now()}
	stored, err := store.New(tx).StoredReply(ctx, store.StoredReplyParams{CallerID: callerID, Key: row.Key})
	if err == nil {
		return replay[O](s.Secrets, row, stored)
	}
	if !db.NoRows(err) {
		return out, err
	}
	if out, err = work(); err != nil {
		return out, err
	}
	encoded, err := json.Marshal(out)
	if err != nil {
		return out, err
	}
	row.SealedReply = s.Secrets.Seal(callerID, string(encoded))
	return out, store.New(tx).StoreReply(ctx, row)
}

func replay[O any](secrets *secret.Box, asked store.StoreReplyParams, stored store.StoredReplyRow) (out O, err error) {
	if stored.RequestHash != asked.RequestHash {
		return out, fault.Invalid(idempotencyHeader, "This Idempotency-Key was used for a different request.")
	}
	encoded, err := secrets.Open(asked.CallerID, stored.SealedReply)
	if err == nil {
		err = json.Unmarshal([]byte(encoded), &out)
	}
	return out, err
}

// Prune deletes the stored replies that are past their retention.
func (s *Server) Prune(ctx context.Context) error {
	return s.Journal.Write(ctx, journal.Instance, func(ctx context.Context, tx *journal.Tx) error {
		return store.New(tx).DeleteOldReplies(ctx, tx.Now()-replyRetention.Milliseconds())
	})
}
