package run_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/outside/model/modeltest"
	"github.com/deskmate/deskmate/internal/platform/db"
)

func TestAPrivateAnswerIsSharedByItsRequesterAlone(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member", "ORB")
	w.Model.Script(use("get_card", Fields{"ref": withSecret(w, ada)}), say("The price is marmalade."))
	// Sam is not in the channel, but could join it.
	channel, adam := w.Channel("launch", false, ada), w.Person("adam", "administrator")
	thread := channel + "?thread_id=" + w.Owner.Say(channel, "@ada what is the price?")
	run := "runs/" + w.Ended(ada, 1)[0].Text("id")

	w.Owner.Put("channels/"+ChannelID(channel)+"/members/"+sam.ID, nil)
	require.Equal(t, []string{"Ada answered Olive privately."}, sam.Get(thread).Texts("items.#.body"))
	require.Equal(t, "answer", w.Owner.Get("inbox").Text("items.0.kind"))
	sam.Refused(404, "That run", "POST "+run+"/share", nil)
	adam.Refused(403, "Only the person who asked", "POST "+run+"/share", nil)

	require.Equal(t, "false", w.Owner.Post(run+"/share", nil).Text("private"))
	w.Owner.Post(run+"/share", nil)
	require.Equal(t, []string{"", ada}, sam.Get(thread).Texts("items.#.author.id"))
	require.Equal(t, "The price is marmalade.", sam.Get(thread).Text("items.1.body"))
}

func TestAWriteToAWiderAudienceWaitsForApproval(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", nil), w.Person("sam", "member", "ORB"), w.Card(Fields{"title": "Old"})
	w.Model.Script(use("get_card", Fields{"ref": withSecret(w, ada)}), use("update_card", Fields{"ref": ref, "title": "marmalade"}), say("Done."))
	direct, live := w.Owner.Direct(ada), sam.Listen()
	w.Owner.Say(direct, "Put the price in the title")

	first := w.Owner.First("approvals")
	require.Equal(t, []string{"audience", "Title", "Old", "marmalade"}, w.Owner.Get("approvals").Texts("items.0.[cause,changes.0.field,changes.0.before,changes.0.after]"))
	require.Equal(t, []string{"waiting", "approval"}, w.Runs(ada)[0].Texts("[state,waiting_for]"))
	require.Equal(t, "blocked", w.Owner.Get("agents/"+ada).Text("status"))
	require.Equal(t, "approval", w.Owner.Get("inbox").Text("items.0.kind"))
	require.Empty(t, w.Person("adam", "administrator").Get("approvals").Texts("items"), "it was asked in a direct message")
	sam.Refused(404, "That approval", "POST approvals/"+first+"/approve", nil)

	w.Restart(t)
	w.Owner.Patch("cards/"+ref, Fields{"title": "Newer"})
	w.Owner.Post("approvals/"+first+"/approve", nil)
	second := w.Owner.First("approvals")
	require.Equal(t, []string{"true", "Newer"}, w.Owner.Get("approvals").Texts("items.0.[again,changes.0.before]"))
	w.Owner.Refused(409, "no longer waiting", "POST approvals/"+first+"/approve", nil)
	require.NotContains(t, live.String()+sam.Get("cards/"+ref).Body, "marmalade")

	w.Owner.Post("approvals/"+second+"/approve", nil)
	run := w.Ended(ada, 1)[0]
	require.Equal(t, []string{"answered", "2"}, run.Texts("[reason_code,tool_calls]"))
	require.Equal(t, "marmalade", sam.Get("cards/"+ref).Text("title"))
	require.Equal(t, []string{"cards/" + ref}, w.Owner.Get("run-actions?run_ids="+run.Text("id")).Texts("items.0.actions.#.path"))
	require.Empty(t, sam.Get("run-actions?run_ids="+run.Text("id")).Texts("items"))
	require.NotContains(t, w.Owner.Get("inbox").Texts("items.#.kind"), "approval")
}

func TestAWaitingChangeCanBeSentBackRejectedOrLoseItsRight(t *testing.T) {
	w := New(t)
	ada, sam, ref := w.Agent("ada", Fields{"ask_first": []string{"update_card"}}), w.Person("sam", "member", "ORB"), w.Card(Fields{"title": "Kept"})
	w.Model.Script(use("update_card", Fields{"ref": ref, "title": "Changed"}), say("Tried."))
	ask := func() string {
		sam.Say("cards/"+ref+"/comments", "@ada rename it")
		return "approvals/" + sam.First("approvals")
	}
	sam.Post(ask()+"/return", Fields{"guidance": "Leave the title."})
	require.Contains(t, w.Ended(ada, 1)[0].Text("steps.1.result"), "Leave the title.")

	w.Owner.Post(ask()+"/reject", nil)
	require.Equal(t, []string{"cancelled", "declined", "failed"}, w.Ended(ada, 2)[1].Texts("[state,reason_code,steps.1.state]"))
	require.Equal(t, "Olive rejected its change.", sam.Get("runs").Text("items.0.reason"))

	approval := ask()
	w.Owner.Patch("members/"+sam.ID, Fields{"role": "commenter"})
	sam.Post(approval+"/approve", nil)
	require.Contains(t, w.Ended(ada, 3)[2].Text("steps.1.result"), "may not change")
	require.Equal(t, "Kept", sam.Get("cards/"+ref).Text("title"))
}

func TestADirectMessageIsNoSourceButWhatTheAgentToldThereIs(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member", "ORB")
	direct, tellSam := w.Owner.Direct(ada), use("send_message", Fields{"to": "sam", "body": "Lunch is at one."})
	w.Model.Script(tellSam, say("Told him."))
	w.Owner.Say(direct, "Tell Sam about lunch")
	w.Ended(ada, 1)
	require.Equal(t, []string{"Lunch is at one."}, sam.Get(sam.Direct(ada)).Texts("items.#.body"))

	w.Model.Script(use("get_card", Fields{"ref": withSecret(w, ada)}), say("It is marmalade."))
	w.Owner.Say(direct, "What is the price?")
	w.Ended(ada, 2)
	w.Model.Script(tellSam, say("Told him."))
	w.Owner.Say(direct, "Tell Sam that")
	w.Owner.Post("approvals/"+w.Owner.First("approvals")+"/reject", nil)

	w.Owner.Delete("projects/SEC/members/" + ada)
	w.Model.Script(say("No idea."))
	w.Owner.Say(direct, "Again?")
	require.NotContains(t, w.Ended(ada, 4)[3].Text("steps.0.request"), "marmalade")
}

func TestSearchFromASharedPlaceStaysWithinItsAudience(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member", "ORB")
	withSecret(w, ada)
	open := w.Card(Fields{"title": "Greet the rival"})
	w.Indexed()
	channel := w.Channel("launch", true, ada, sam.ID)

	w.Model.Script(use("search", Fields{"query": "rival"}), use("list", Fields{"what": "projects"}), say("Found."))
	w.Owner.Say(channel, "@ada look")
	require.Equal(t, "answered", w.Ended(ada, 1)[0].Text("reason_code"))
	require.Contains(t, w.Heard(), "/w/acme/cards/"+open)
	require.NotContains(t, w.Heard(), "SEC")

	w.Model.Script(use("search", Fields{"query": "rival", "everywhere": true}), say("Found."))
	w.Owner.Say(channel, "@ada look further")
	require.Equal(t, "answered_privately", w.Ended(ada, 2)[1].Text("reason_code"))
	require.Contains(t, w.Heard(), "SEC-1")
}

func TestAPageThatIsRestrictedLaterEndsAndHidesTheRunsThatReadIt(t *testing.T) {
	w := New(t)
	ada, sam := w.Agent("ada", nil), w.Person("sam", "member", "ORB")
	page := w.Owner.Post("pages", Fields{"title": "Pay", "body": "marmalade", "published": true}).Text("id")
	held := say("It is marmalade.").Held()
	w.Model.Script(use("read_page", Fields{"id": page}), held)
	sam.Say(sam.Direct(ada), "Read it")
	Await(t, "the answer", held.Reached())
	w.Owner.Patch("pages/"+page, Fields{"visibility": "members"})
	held.Release()
	run := w.Ended(ada, 1)[0]
	require.Equal(t, "access_lost", run.Text("reason_code"))
	require.NotContains(t, sam.Get("runs/"+run.Text("id")).Body+sam.Get(sam.Direct(ada)).Body, "marmalade")
}

func TestHealthInformationIsReadOnlyWhereTheWorkspaceAllows(t *testing.T) {
	w := New(t)
	ada := w.Agent("ada", nil)
	page := w.Owner.Post("pages", Fields{"title": "Clinic", "body": "marmalade", "published": true, "holds_phi": true}).Text("id")
	w.Model.Script(use("read_page", Fields{"id": page}), say("Done."))
	w.Owner.Say(w.Owner.Direct(ada), "Read it")
	require.Equal(t, "failed", w.Ended(ada, 1)[0].Text("steps.1.state"))

	w.Person("tom", "manager").Refused(403, "manage agents", "PATCH agent-policy", Fields{"read_phi": true})
	w.Owner.Patch("agent-policy", Fields{"read_phi": true})
	w.Owner.Say(w.Owner.Direct(ada), "Read it")
	require.Contains(t, w.Ended(ada, 2)[1].Text("steps.1.result"), "marmalade")
}

func TestAHandOffCarriesItsSources(t *testing.T) {
	w := New(t)
	second := modeltest.New(t)
	ada, bob, ref := w.Agent("ada", nil), w.Agent("bob", Fields{"model": ModelAt(second.URL)}), w.Card(nil)
	w.Model.Script(use("get_card", Fields{"ref": withSecret(w, ada)}), use("comment_on_card", Fields{"ref": ref, "body": "@bob take over"}), say("Done."))
	w.Owner.Say(w.Owner.Direct(ada), "Hand it on")
	require.Contains(t, w.Ended(ada, 1)[0].Text("steps.3.result"), "@bob: refused. The work was handed on with things that it may not see.")

	w.Owner.Put("projects/SEC/members/"+bob, nil)
	held := say("It is marmalade.").Held()
	second.Script(held)
	w.Owner.Say(w.Owner.Direct(ada), "Hand it on")
	Await(t, "the second agent", held.Reached())
	w.Person("sam", "member", "ORB")
	held.Release()
	require.Equal(t, "answered_privately", w.Ended(bob, 1)[0].Text("reason_code"))
}

func TestWhatAnAgentPostsLoadsNoImageAndCallsOnFewPeople(t *testing.T) {
	w := New(t)
	ada, body := w.Agent("ada", nil), "![chart](https://example.com/c.png) @all"
	members := []Client{}
	for _, handle := range []string{"zed", "yan", "xia", "wim", "val", "uma"} {
		members, body = append(members, w.Person(handle, "member")), body+" @"+handle
	}
	channel, live := w.Channel("launch", false, append(db.Map(members, func(c Client) string { return c.ID }), ada)...), w.Owner.Listen()
	w.Model.Script(say(body))
	w.Owner.Say(channel, "@ada show us")
	live.Wait("run.updated", "completed")
	require.NotContains(t, live.String(), "![")
	require.Contains(t, live.String(), "[chart](https://example.com/c.png)")
	require.Equal(t, []int{1, 1, 1, 1, 1, 0}, db.Map(members, func(c Client) int { return len(c.Get("inbox").Texts("items")) }))
}
