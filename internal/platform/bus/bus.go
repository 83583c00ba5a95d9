// Package bus carries signals to every node. It is lossy: whatever must arrive
// is a row, and a signal only says to look sooner, or shows text in passing.
package bus

import "sync"

// A Signal is one message.
type Signal struct {
	Topic       string `json:"t"`
	WorkspaceID string `json:"w,omitempty"`
	// Scope says who may see Data, for signals that reach people.
	Scope string `json:"s,omitempty"`
	Data  string `json:"d,omitempty"`
}

// A Bus delivers signals within this process, and to others while Relay runs.
type Bus struct {
	mu        sync.RWMutex
	listeners map[string][]func(Signal)
	outbox    chan Signal
}

// New returns a Bus with no listeners.
func New() *Bus { return &Bus{listeners: map[string][]func(Signal){}} }

// Listen calls listener for each signal on topic. A listener must not block.
func (b *Bus) Listen(topic string, listener func(Signal)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.listeners[topic] = append(b.listeners[topic], listener)
}

// Publish sends a signal to the listeners on all nodes. It never blocks.
func (b *Bus) Publish(signal Signal) {
	b.deliver(signal)
	b.TellOthers(signal)
}

// TellOthers sends a signal to the other nodes only.
func (b *Bus) TellOthers(signal Signal) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	select {
	case b.outbox <- signal:
	default: // There are no other nodes, or the relay is behind.
	}
}

func (b *Bus) deliver(signal Signal) {
	b.mu.RLock()
	listeners := b.listeners[signal.Topic]
	b.mu.RUnlock()
	for _, listener := range listeners {
		listener(signal)
	}
}

// Nudge wakes whoever waits on a channel of one slot, unless they are already due to wake.
func Nudge(waiter chan<- struct{}) {
	select {
	case waiter <- struct{}{}:
	default:
	}
}
