package bus

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/deskmate/deskmate/internal/platform/db"
)

const (
	channel = "deskmate"
	// PostgreSQL refuses a payload of 8,000 bytes; the rest is for the envelope.
	payloadRoom    = 7800
	outboxSize     = 4096
	reconnectPause = time.Second
)

type envelope struct {
	From    string            `json:"from"`
	Signals []json.RawMessage `json:"signals"`
}

// Relay joins the bus to the other nodes on a PostgreSQL database, by LISTEN
// and NOTIFY, until ctx ends.
func (b *Bus) Relay(ctx context.Context, database *db.DB, log *slog.Logger) {
	self, outbox := db.NewID(), make(chan Signal, outboxSize)
	b.mu.Lock()
	b.outbox = outbox
	b.mu.Unlock()

	var sender sync.WaitGroup
	defer sender.Wait()
	sender.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case first := <-outbox:
				if err := send(ctx, database, self, first, outbox); err != nil {
					log.Warn("cannot signal other nodes", "error", err)
				}
			}
		}
	})
	for {
		err := b.receive(ctx, database.PostgresURL, self)
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectPause):
			log.Warn("cannot hear other nodes; reconnecting", "error", err)
		}
	}
}

// send notifies of first and all that waits behind it, in as few payloads as fit.
func send(ctx context.Context, q db.Querier, self string, first Signal, outbox <-chan Signal) error {
	signals := []Signal{first}
	for range len(outbox) {
		signals = append(signals, <-outbox)
	}
	for _, batch := range pack(signals) {
		payload, _ := json.Marshal(envelope{From: self, Signals: batch}) // It is all JSON already.
		if _, err := q.ExecContext(ctx, "SELECT pg_notify($1, $2)", channel, string(payload)); err != nil {
			return err
		}
	}
	return nil
}

// pack groups signals by payload, and drops one that is too large for any.
func pack(signals []Signal) (batches [][]json.RawMessage) {
	room := 0
	for _, signal := range signals {
		encoded, _ := json.Marshal(signal) // Strings always encode.
		size := len(encoded) + len(",")
		if size > payloadRoom {
			continue
		}
		if size > room {
			batches, room = append(batches, nil), payloadRoom
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], encoded)
		room -= size
	}
	return batches
}

func (b *Bus) receive(ctx context.Context, url, self string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return err
	}
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		var received envelope
		if json.Unmarshal([]byte(notification.Payload), &received) != nil || received.From == self {
			continue
		}
		for _, encoded := range received.Signals {
			if signal := (Signal{}); json.Unmarshal(encoded, &signal) == nil {
				b.deliver(signal)
			}
		}
	}
}
