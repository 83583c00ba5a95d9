package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// timedRuns returns a function that gives an agent a card, lets it make some tool
// calls, and returns when each model call arrived, counted from the assignment.
func timedRuns(b *testing.B, toolCalls int) func() []time.Duration {
	w := New(b, onRealTime)
	ada := w.Agent("ada", Fields{"limits": Fields{"max_steps": toolCalls + 1}})
	ended := endings(w)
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

// The audience check has most to do when a private source meets a place that everyone can read.
func BenchmarkMentionToAnswer(b *testing.B) {
	for _, people := range []int{10, 5000} {
		b.Run(fmt.Sprint(people, " people"), func(b *testing.B) {
			w := New(b, onRealTime)
			ada, ref := w.Agent("ada", nil), w.Card(Fields{"description": paragraph})
			addTeam(b, w, people)
			channel, ended := w.Channel("launch", false, ada), endings(w)
			w.Model.Script(modeltest.Use("get_card", Fields{"ref": ref}), modeltest.Say("Done."))
			latency(b, func() time.Duration {
				began := time.Now()
				w.Owner.Say(channel, "@ada what does it say?")
				<-ended
				return time.Since(began)
			})
		})
	}
}

// addTeam writes rows, since inviting thousands would spend minutes on their passwords.
func addTeam(b *testing.B, w *Workspace, people int) {
	require.NoError(b, w.Database(b).Transact(b.Context(), func(q db.Querier) (err error) {
		for i := 0; i < people && err == nil; i++ {
			for _, statement := range []string{
				"INSERT INTO accounts (id, email, password_hash, instance_admin, created_at) VALUES ($1, $1, '', FALSE, 0)",
				`INSERT INTO members (id, workspace_id, account_id, is_agent, role, handle, name, title, time_zone, created_at)
					SELECT CAST($1 AS TEXT), id, $1, FALSE, 'member', $1, $1, '', 'UTC', 0 FROM workspaces`,
				"INSERT INTO project_members (project_id, member_id) SELECT id, CAST($1 AS TEXT) FROM projects",
			} {
				if err == nil {
					_, err = q.ExecContext(b.Context(), statement, fmt.Sprint("p", i))
				}
			}
		}
		return err
	}))
}

func endings(w *Workspace) <-chan struct{} {
	ended := make(chan struct{}, 1)
	w.Owner.Follow(func(event string) {
		if strings.Contains(event, `"state":"completed"`) {
			ended <- struct{}{}
		}
	})
	return ended
}
