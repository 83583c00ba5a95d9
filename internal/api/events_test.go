package api_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

func TestAStreamShowsOnlyWhatItsViewerMaySeeAtTheTime(t *testing.T) {
	w := New(t)
	sam := w.Person("sam", "member")
	live := sam.Listen()
	w.Card(Fields{"title": "Before joining"})
	w.Owner.Post("invites", Fields{"email": "hidden@example.com", "role": "member"})
	w.Owner.Patch("members/"+sam.ID, Fields{"title": "Seen first"})
	live.Wait("member.updated", "Seen first")

	w.Owner.Put("projects/ORB/members/"+sam.ID, nil)
	ref := w.Card(Fields{"title": "While in"})
	w.Owner.Patch("cards/"+ref, Fields{"priority": "high"})
	require.Equal(t, "high", live.Wait("card.updated", "While in").Get("changes.priority.to").String())

	w.Owner.Delete("projects/ORB/members/" + sam.ID)
	w.Card(Fields{"title": "After leaving"})
	w.Owner.Patch("members/"+sam.ID, Fields{"title": "Seen last"})
	live.Wait("member.updated", "Seen last")
	require.Len(t, live.Events("reset"), 2)
	for _, hidden := range []string{"Before joining", "After leaving", "hidden@"} {
		require.NotContains(t, live.String(), hidden)
	}
}

func TestAStreamResumesAcrossARestartWithoutGapsOrRepeats(t *testing.T) {
	w := New(t)
	first := w.Owner.Listen()
	w.Card(Fields{"title": "One"})
	cursor := first.Wait("card.created", "One").Get("seq").String()
	w.Card(Fields{"title": "Two"})
	w.Restart(t)
	Await(t, "the old stream to close", first.Closed)
	w.Card(Fields{"title": "Three"})

	resumed := w.Owner.With("Last-Event-ID", cursor).Listen()
	w.Card(Fields{"title": "Four"})
	resumed.Wait("card.created", "Four")
	var titles []string
	for _, event := range resumed.Events("card") {
		titles = append(titles, event.Get("card.title").String())
	}
	require.Equal(t, []string{"Two", "Three", "Four"}, titles)
}

func TestACursorThatCannotBeResumedResets(t *testing.T) {
	w := New(t)
	for _, cursor := range []string{"nonsense", "-1", "999999"} {
		w.Owner.With("Last-Event-ID", cursor).Listen().Wait("reset", "")
	}
}

func TestAStreamEndsWithItsSession(t *testing.T) {
	w := New(t)
	live := w.Owner.Listen()
	w.Advance(31 * 24 * time.Hour)
	Await(t, "the stream to close", live.Closed)
}

func TestAReplayShowsANewcomerNothingThatWasEditedOut(t *testing.T) {
	w := New(t)
	ref := w.Card(Fields{"title": "The password is heron"})
	w.Owner.Patch("cards/"+ref, Fields{"title": "Safe"})
	replayed := w.Person("sam", "member", "ORB").Replay()
	replayed.Wait("card.created", w.Card(nil))
	require.NotContains(t, replayed.String(), "heron")
}
