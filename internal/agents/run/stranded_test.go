package run_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestAWaitingRunEndsWhenItLosesASource(t *testing.T) {
	for name, takeAway := range map[string]func(w *Workspace, samID, pageID string){
		"project": func(w *Workspace, samID, _ string) { w.Owner.Delete("projects/SEC/members/" + samID) },
		"page":    func(w *Workspace, _, pageID string) { w.Owner.Patch("pages/"+pageID, Fields{"visibility": "members"}) },
		"card":    func(w *Workspace, _, _ string) { w.Owner.Post("cards/SEC-1/transfer", Fields{"project": "TOP"}) },
	} {
		t.Run(name, func(t *testing.T) {
			w := New(t)
			ada := w.Agent("ada", nil)
			secret, sam := withSecret(w, ada), w.Person("sam", "member", "SEC")
			w.Owner.Post("projects", Fields{"key": "TOP", "name": "Top secret"})
			page := w.Owner.Post("pages", Fields{"title": "Pay", "published": true}).Text("id")
			w.Model.Script(use("get_card", Fields{"ref": secret}), use("read_page", Fields{"id": page}), use("ask_person", Fields{"question": "Go on?"}))
			sam.Say(sam.Direct(ada), "Look")
			sam.First("questions")

			takeAway(w, sam.ID, page)
			run := sam.Get("runs/" + sam.First("runs"))
			require.Equal(t, []string{"access_lost", "true"}, run.Texts("[reason_code,redacted]"))
			require.Equal(t, "idle", sam.Get("agents/"+ada).Text("status"))
		})
	}
}

func TestARunGoesOnWhenThePersonItAskedHasLeft(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(nil)
	w.Model.Script(use("ask_person", Fields{"question": "Which colour?", "person": "sam"}), say("Sam has gone."))
	w.Owner.Say("cards/"+ref+"/comments", "@ada ask Sam")
	sam.First("questions")
	w.Owner.Post("members/"+sam.ID+"/deactivate", Fields{})
	require.Contains(t, w.Ended(ada, 1)[0].Text("steps.1.result"), "can no longer answer")
}

func TestARunWhosePageIsErasedSaysSo(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	page := "pages/" + w.Owner.Post("pages", Fields{"title": "Plan", "published": true}).Text("id")
	w.Owner.Patch(page, Fields{"owner_id": ada})
	w.Owner.Patch("agent-policy", Fields{"paused": true})
	w.Owner.Say(page+"/comments", "@ada look")
	w.Owner.Patch(page, Fields{"trashed": true})
	w.Owner.Delete(page)
	w.Owner.Patch("agent-policy", Fields{"paused": false})
	require.Equal(t, "access_lost", w.Ended(ada, 1)[0].Text("reason_code"))
}

func TestACardWhoseGiverHasLeftSaysWhyItDoesNotStart(t *testing.T) {
	w := New(t)
	ada, sam, blocker := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(nil)
	ref := w.Card(Fields{"add_blockers": []string{blocker}})
	sam.Patch("cards/"+ref, Fields{"assignee_id": ada})
	w.Owner.Post("members/"+sam.ID+"/deactivate", Fields{})
	w.Owner.Patch("cards/"+blocker, Fields{"column": "done"})
	require.Equal(t, []string{"Ada cannot start. The person who gave it the card may no longer give it work. Mention it to go on."}, w.Said("", ref))
}

func TestARequestOutlivesTheRunThatItJoinedAndThatNeverStarted(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	direct := w.Owner.Direct(ada)
	w.Model.Script(use("get_card", Fields{"ref": withSecret(w, ada)}), use("follow_up", Fields{"in_minutes": 1, "note": "Check"}), say("Later."))
	w.Owner.Say(direct, "Remind me")
	w.Ended(ada, 1)

	w.Owner.Patch("agent-policy", Fields{"paused": true})
	w.Advance(time.Minute)
	Until(t, "the follow-up is queued", func() bool { return len(w.Runs(ada)) == 2 })
	w.Owner.Say(direct, "Hello")
	w.Owner.Delete("projects/SEC/members/" + ada)
	w.Model.Script(say("Hello Olive."))
	w.Owner.Patch("agent-policy", Fields{"paused": false})
	Until(t, "the follow-up has failed", func() bool { return w.Runs(ada)[1].Text("reason_code") == "access_lost" })
	require.Len(t, w.Runs(ada), 3)
	require.Equal(t, "Hello Olive.", w.Ended(ada, 3)[2].Text("answer"))
}
