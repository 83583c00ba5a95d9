package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
)

var receiptVerbs = map[string]string{
	run.Started: "has started", run.Joined: "has added it to a run under way", run.Waits: "is waiting", run.Refused: "will not start",
}

// receipts says what came of calling on agents in a message, a comment or a card. That
// has been written by now, so failing here would only have a script write it twice.
func (s *session) receipts(ctx context.Context, subjectID string) []run.Receipt {
	receipts, err := client.All[run.Receipt](ctx, s.api.In("receipts").With("subject_id", subjectID))
	if err != nil {
		s.notes.Line("Cannot tell which agents this woke: %v", err.Error())
	}
	return receipts
}

func (s *session) printReceipts(t team, receipts []run.Receipt) {
	for _, receipt := range receipts {
		words := wordsOf(t, receipt)
		if receipt.RunID != nil {
			words += " " + howToWatch(*receipt.RunID)
		}
		s.out.Line("%v", words)
	}
}

func wordsOf(t team, receipt run.Receipt) string {
	return strings.TrimSpace(fmt.Sprintf("%s %s. %s", t.label(receipt.AgentID), receiptVerbs[receipt.Outcome], receipt.Reason))
}

func howToWatch(runID string) string { return "Watch the run with: deskmate run follow " + runID }
