package run_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
)

func TestTheFallbackModelTakesOverOnceRetriesAreSpent(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", Fields{"fallback": Fields{"name": "spare"}})
	w.Owner.Refused(422, "needs that provider's key", "PATCH agents/"+ada, Fields{"fallback": Fields{"provider": "openai", "name": "other"}})
	w.Model.Respond(func(request modeltest.Request) *modeltest.Reply {
		switch {
		case !strings.Contains(request.Body, `"spare"`):
			return modeltest.Fail(503, "overloaded")
		case request.Turns == 0:
			return use("list", Fields{"what": "members"})
		default:
			return say("Done.")
		}
	})
	w.Owner.Say(w.Owner.Direct(ada), "Go")
	Until(t, "the run ends", func() bool {
		w.Advance(time.Second)
		return w.Runs(ada)[0].Text("ended_at") != ""
	})
	require.Equal(t, []string{"answered", "spare"}, w.Runs(ada)[0].Texts("[reason_code,model]"))
	require.Len(t, w.Model.Requests(), 4+2)
}

func TestARunThatRepeatsAFailingCallStopsEarly(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	w.Model.Script(use("get_card", Fields{"ref": "ORB-9"}))
	direct := w.Owner.Direct(ada)
	w.Owner.Say(direct, "Go")
	require.Equal(t, []string{"repeating", "3"}, w.Ended(ada, 1)[0].Texts("[reason_code,tool_calls]"))
	require.Contains(t, w.Owner.Get(direct).Text("items.1.body"), "Ada could not finish.")
}

func TestALongRunIsCompacted(t *testing.T) {
	for name, room := range map[string]int{"before it overflows": 430_000, "for a model with little room": 90_000} {
		t.Run(name, func(t *testing.T) {
			w := New(t)
			ada, ref := w.Agent("ada", nil), w.Card(nil)
			page := w.Owner.Post("pages", Fields{"title": "Long", "body": strings.Repeat("word ", 5000), "published": true}).Text("id")
			var calls, refusals atomic.Int64
			w.Model.Respond(func(request modeltest.Request) *modeltest.Reply {
				if len(request.Body) > room {
					refusals.Add(1)
					return modeltest.Fail(400, `{"error":{"code":"context_length_exceeded","message":"This model's maximum context length is 8192 tokens."}}`)
				}
				switch call := calls.Add(1); {
				case call == 1:
					return use("comment_on_card", Fields{"ref": ref, "body": "Begun"}).Counting(len(request.Body) / 4)
				case call < 25:
					return use("read_page", Fields{"id": page}).Counting(len(request.Body) / 4)
				default:
					return say("Done.")
				}
			})
			w.Owner.Say(w.Owner.Direct(ada), "Find the heron")
			require.Equal(t, "answered", w.Ended(ada, 1)[0].Text("reason_code"))
			require.Equal(t, room < 100_000, refusals.Load() > 0)
			requests := w.Model.Requests()
			for _, kept := range []string{"This run has grown long", "Find the heron", "Commented on " + ref} {
				require.Contains(t, requests[len(requests)-1].Body, kept)
			}
		})
	}
}

func TestAPausedAgentRunsNothingAndLosesNothing(t *testing.T) {
	for _, path := range []string{"agents/", "agent-policy"} {
		w := New(t)
		ada, ref := w.Agent("ada", nil), w.Card(Fields{"title": "Old"})
		if path == "agents/" {
			path += ada
		}
		held := use("update_card", Fields{"ref": ref, "title": "New"}).Held()
		w.Model.Script(held, say("Done."))
		w.Owner.Say("cards/"+ref+"/comments", "@ada rename it")
		Await(t, "the model call", held.Reached())
		w.Owner.Patch(path, Fields{"paused": true})
		held.Release()
		Until(t, "the run is put back", func() bool { return w.Runs(ada)[0].Text("state") == "queued" })
		asked := w.Owner.Say(w.Owner.Direct(ada), "Hello")
		require.Contains(t, w.Owner.Get("receipts?subject_id="+asked).Text("items.0.reason"), "paused")
		require.Equal(t, []string{"paused", "Old"}, []string{w.Owner.Get("agents/" + ada).Text("status"), w.Owner.Get("cards/" + ref).Text("title")})

		w.Owner.Patch(path, Fields{"paused": false})
		w.Ended(ada, 2)
		require.Equal(t, "New", w.Owner.Get("cards/"+ref).Text("title"))
	}
}

func TestADeactivatedAgentStopsAtOnceAndComesBackAsItWas(t *testing.T) {
	w := New(t)
	ada, held := w.Agent("ada", Fields{"instructions": "Be brief."}), say("Late.").Held()
	w.Model.Script(use("follow_up", Fields{"in_minutes": 5, "note": "Again"}), held)
	ref := w.Card(Fields{"assignee_id": ada})
	Await(t, "the model call", held.Reached())
	w.Owner.Patch("agents/"+ada, Fields{"deactivated": true})
	Await(t, "the call is cut off", held.Abandoned())

	require.Equal(t, "deactivated", w.Ended(ada, 1)[0].Text("reason_code"))
	require.Empty(t, append(w.Owner.Get("agents").Texts("items"), w.Owner.Get("agents/"+ada+"/follow-ups").Texts("items")...))
	require.Equal(t, []string{ada}, w.Owner.Get("agents?deactivated=true").Texts("items.#.id"))
	asked := w.Owner.Say("cards/"+ref+"/comments", "@ada hello")
	require.Equal(t, "It has been deactivated.", w.Owner.Get("receipts?subject_id="+asked).Text("items.0.reason"))

	require.Equal(t, "Be brief.", w.Owner.Patch("agents/"+ada, Fields{"deactivated": false}).Text("instructions"))
	w.Model.Script(say("Back."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada hello")
	require.Equal(t, "Back.", w.Ended(ada, 2)[1].Text("answer"))
}
