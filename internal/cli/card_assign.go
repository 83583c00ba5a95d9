package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/api"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// nobody, in place of a handle, takes a card from its assignee. @none is a handle.
const nobody = "none"

// An assignment gives a card to someone, and finds the run that this starts.
type assignment struct {
	assignee string
	follow   bool

	assigneeID input.Clearable
	// seqBefore tells the runs and notices that it causes from older ones.
	seqBefore int64
}

func cardAssignCommand(s *session) *cobra.Command {
	var given assignment
	command := &cobra.Command{
		Use: "assign REF ASSIGNEE", Short: "Give a card to a person or an agent",
		Long: "Give a card to a person or an agent. ASSIGNEE is a handle, me or none.",
		Example: `  deskmate card assign ORB-4 ada --follow
  deskmate card assign ORB-4 none`,
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			given.assignee = args[1]
			card, err := given.apply(ctx, t, args[0])
			if err != nil {
				return err
			}
			return s.reportAssignment(ctx, t, given, card, func() {
				s.out.Line("Assigned %v to %v.", card.Ref, cmp.Or(t.label(db.Text(card.AssigneeID)), "nobody"))
			})
		}),
	}
	followFlag(command, &given.follow)
	return command
}

func (s *session) reportAssignment(ctx context.Context, t team, given assignment, card board.Card, forPeople func()) error {
	if !given.follow {
		s.print(card, forPeople)
		return nil
	}
	s.print(jsonLine("card", card), forPeople)
	started, err := given.startedRun(ctx, t, card)
	if err != nil {
		return err
	}
	return s.followOrLeave(ctx, t, started)
}

func (a *assignment) apply(ctx context.Context, t team, ref string) (board.Card, error) {
	if err := a.prepare(ctx, t); err != nil {
		return board.Card{}, err
	}
	return client.Patch[board.Card](ctx, t.api.In("cards", ref), board.CardChanges{AssigneeID: a.assigneeID})
}

// prepare comes before the write, so that a mistake changes nothing.
func (a *assignment) prepare(ctx context.Context, t team) error {
	if a.assignee == nobody {
		a.assignee = ""
	}
	id, err := t.memberID(ctx, a.assignee)
	if a.assigneeID = input.Set(id); err != nil || !a.follow {
		return err
	}
	if _, err := t.agent(id); err != nil {
		return mistake("--follow needs an agent as the assignee")
	}
	me, err := client.Get[api.Me](ctx, t.api.In("me"))
	a.seqBefore = me.EventCursor
	return err
}

// startedRun need not wait, since a run is queued in the write that causes it. An
// open run counts too: the agent hears of the card there.
func (a *assignment) startedRun(ctx context.Context, t team, card board.Card) (run.Run, error) {
	newest, err := client.List[run.Run](ctx, t.api.In("runs").With("card", card.Ref).With("agent_id", a.assigneeID.Value), 1)
	if err != nil {
		return run.Run{}, err
	}
	for _, r := range newest.Items {
		if r.Seq > a.seqBefore || r.EndedAt == nil {
			return r, nil
		}
	}
	return run.Run{}, a.whyNoRun(ctx, t, card)
}

func (a *assignment) whyNoRun(ctx context.Context, t team, card board.Card) error {
	if card.Parked() {
		return fmt.Errorf("no run started: agents leave a card alone while it is archived, in a backlog or cancelled; move %s to todo", card.Ref)
	}
	comments, err := client.All[board.Comment](ctx, t.api.In("cards", card.Ref, "comments"))
	if err != nil {
		return err
	}
	if notice := slices.IndexFunc(comments, func(c board.Comment) bool { return c.Author == nil && c.Seq > a.seqBefore }); notice >= 0 {
		return fmt.Errorf("no run started: %s", comments[notice].Body)
	}
	return fmt.Errorf("no run started: %s had the card already, or your role may not give it work; a comment on %s wakes it again",
		t.mention(a.assigneeID.Value), card.Ref)
}
