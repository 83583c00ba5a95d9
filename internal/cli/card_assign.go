package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/run"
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
	// repeated is set if the assignee had the card already, which wakes nobody.
	repeated bool
}

type cardWithReceipts struct {
	board.Card
	Receipts []run.Receipt `json:"receipts,omitempty"`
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
			card, err := s.assign(ctx, t, &given, args[0])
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

func (s *session) assign(ctx context.Context, t team, given *assignment, ref string) (cardWithReceipts, error) {
	if err := given.prepare(ctx, t); err != nil {
		return cardWithReceipts{}, err
	}
	before, err := client.Get[board.Card](ctx, s.api.In("cards", ref))
	if err != nil {
		return cardWithReceipts{}, err
	}
	card, err := client.Patch[board.Card](ctx, s.api.In("cards", ref), board.CardChanges{AssigneeID: given.assigneeID})
	// A card keeps the receipts of earlier changes, which say nothing of this one.
	if given.repeated = db.Text(before.AssigneeID) == given.assigneeID.Value; err != nil || given.repeated {
		return cardWithReceipts{Card: card}, err
	}
	receipts := slices.DeleteFunc(s.receipts(ctx, card.ID), func(receipt run.Receipt) bool { return !given.earned(receipt) })
	return cardWithReceipts{card, receipts}, nil
}

func (s *session) reportAssignment(ctx context.Context, t team, given assignment, card cardWithReceipts, forPeople func()) error {
	if !given.follow {
		s.print(card, func() {
			forPeople()
			s.printReceipts(t, card.Receipts)
			if _, err := t.agent(given.assigneeID.Value); err == nil && given.repeated {
				s.out.Line("%v", hadItAlready(t, card.Card))
			}
		})
		return nil
	}
	s.print(jsonLine("card", card), func() {
		forPeople()
		s.printReceipts(t, slices.DeleteFunc(slices.Clone(card.Receipts), given.earned))
	})
	started, err := given.startedRun(ctx, t, card)
	if err != nil {
		return err
	}
	return s.followOrLeave(ctx, t, started)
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
	return nil
}

// startedRun need not wait, since a run is queued in the write that causes it.
func (a *assignment) startedRun(ctx context.Context, t team, card cardWithReceipts) (run.Run, error) {
	index := slices.IndexFunc(card.Receipts, a.earned)
	switch {
	case a.repeated:
		return openRunOn(ctx, t, card.Card)
	case index < 0:
		return run.Run{}, fmt.Errorf("there is no receipt for a run; 'deskmate run list --card %s' shows any that started", card.Ref)
	case card.Receipts[index].RunID == nil:
		return run.Run{}, fmt.Errorf("no run started: %s", wordsOf(t, card.Receipts[index]))
	default:
		return client.Get[run.Run](ctx, t.api.In("runs", *card.Receipts[index].RunID))
	}
}

func (a *assignment) earned(receipt run.Receipt) bool { return receipt.AgentID == a.assigneeID.Value }

// openRunOn returns the run in which a card's assignee is still at work.
func openRunOn(ctx context.Context, t team, card board.Card) (run.Run, error) {
	newest, err := client.List[run.Run](ctx, t.api.In("runs").With("card", card.Ref).With("agent_id", db.Text(card.AssigneeID)), 1)
	if err != nil {
		return run.Run{}, err
	}
	if len(newest.Items) == 0 || newest.Items[0].EndedAt != nil {
		return run.Run{}, fmt.Errorf("no run started: %s", hadItAlready(t, card))
	}
	return newest.Items[0], nil
}

func hadItAlready(t team, card board.Card) string {
	return fmt.Sprintf("%s had the card already. A comment on %s wakes it again.", t.mention(db.Text(card.AssigneeID)), card.Ref)
}
