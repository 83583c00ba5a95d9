package api

import (
	"sync"

	"github.com/deskmate/deskmate/internal/platform/bus"
)

// revocations tells open streams when a token of their account has ended.
type revocations struct {
	// watchers maps each stream's channel to its account's id.
	watchers sync.Map
}

func (r *revocations) watch(accountID string) (revoked <-chan struct{}, forget func()) {
	watcher := make(chan struct{}, 1)
	r.watchers.Store(watcher, accountID)
	return watcher, func() { r.watchers.Delete(watcher) }
}

func (r *revocations) notify(signal bus.Signal) {
	for watcher, accountID := range r.watchers.Range {
		if accountID == signal.Data {
			bus.Nudge(watcher.(chan struct{}))
		}
	}
}
