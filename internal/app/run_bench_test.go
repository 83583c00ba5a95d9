package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

// timedRuns returns a function that gives an agent a card, lets it make some tool
// calls, and returns when each model call arrived, counted from the assignment.
func timedRuns(b *testing.B, toolCalls int) func() []time.Duration {
	w := New(b, onRealTime)
	ada := w.Agent("ada", Fields{"limits": Fields{"max_steps": toolCalls + 1}})
	ended := make(chan struct{}, 1)
	w.Owner.Follow(func(event string) {
		if strings.Contains(event, `"state":"completed"`) {
			ended <- struct{}{}
		}
	})
	return func() (arrivals []time.Duration) {
		ref := w.Card(Fields{"description": paragraph})
		began := time.Now()
		w.Model.Respond(func(request modeltest.Request) *modeltest.Reply {
			if arrivals = append(arrivals, time.Since(began)); request.Turns == toolCalls {
				return modeltest.Say("Done.")
			}
			return modeltest.Use("update_card", Fields{"ref": ref, "title": fmt.Sprint("Step ", request.Turns)})
		})
		w.Owner.Patch("cards/"+ref, Fields{"assignee_id": ada})
		<-ended
		return arrivals
	}
}

func BenchmarkAssignmentToFirstModelRequest(b *testing.B) {
	run := timedRuns(b, 0)
	latency(b, func() time.Duration { return run()[0] })
}

// From one model request to the next is two steps, a model call and a tool call,
// and includes the scripted model's own time.
func BenchmarkBetweenModelRequests(b *testing.B) {
	for _, call := range []int{1, 50} {
		b.Run(fmt.Sprint("after call ", call), func(b *testing.B) {
			run := timedRuns(b, call)
			latency(b, func() time.Duration {
				arrivals := run()
				return arrivals[call] - arrivals[call-1]
			})
		})
	}
}

func BenchmarkStartUp(b *testing.B) {
	server := spawn(b, NewConfig(b))
	latency(b, func() time.Duration {
		server.kill()
		began := time.Now()
		server.start()
		Client{T: b, URL: server.url}.Get("/healthz")
		return time.Since(began)
	})
}
