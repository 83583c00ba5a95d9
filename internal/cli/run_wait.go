package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/client"
)

// A runWait is what holds a run up. The zero value is a run that nothing does.
type runWait struct {
	// For is approval, answer, files, resume, repair or turn.
	For    string `json:"for"`
	Reason string `json:"reason"`
	// Approval and Question are set only for those who may end the wait.
	Approval *run.Approval `json:"approval,omitempty"`
	Question *run.Question `json:"question,omitempty"`
}

func (s *session) waitOf(ctx context.Context, r run.Run) (wait runWait, err error) {
	orStop := " " + howToStop(r.ID)
	switch wait.For = r.WaitingFor; {
	case r.EndedAt != nil:
		return runWait{}, nil
	case r.WaitingFor == "approval":
		wait.Approval, err = findIn(ctx, s.api.In("approvals"), func(approval run.Approval) bool { return approval.RunID == r.ID })
		if wait.Reason = "It needs an approval."; wait.Approval == nil {
			wait.Reason = "It needs an approval, which the person who asked can give: see 'deskmate approval list'." + orStop
		}
	case r.WaitingFor == "answer":
		wait.Question, err = findIn(ctx, s.api.In("questions"), func(question run.Question) bool { return question.RunID == r.ID })
		if wait.Reason = "It has a question for you."; wait.Question == nil {
			wait.Reason = "It has a question for someone else, who can answer it: see 'deskmate question list'." + orStop
		}
	case r.WaitingFor != "":
		wait.Reason = "It goes on by itself when its files have been read" + filesRead(r.Progress) + "." + orStop
	case r.State == run.Queued:
		agent, err := client.Get[profile.Agent](ctx, s.api.In("agents", r.AgentID))
		if wait = hindranceOf(agent); err != nil || wait.For != "" {
			return wait, err
		}
		return s.turnWaitOf(ctx, r, agent)
	}
	return wait, err
}

// hindranceOf says why an agent can start nothing, if that is so.
func hindranceOf(agent profile.Agent) runWait {
	switch {
	case agent.Paused:
		return runWait{For: "resume", Reason: fmt.Sprintf("@%s is paused. Resume it with: deskmate agent resume %[1]s", agent.Handle)}
	case isPausedWithAll(agent):
		return runWait{For: "resume", Reason: allPaused}
	case agent.Problem != nil:
		return runWait{For: "repair", Reason: fmt.Sprintf("%s Check it with: deskmate agent check %s", *agent.Problem, agent.Handle)}
	default:
		return runWait{}
	}
}

// turnWaitOf tells a run that is behind others from one that is about to start.
func (s *session) turnWaitOf(ctx context.Context, r run.Run, agent profile.Agent) (runWait, error) {
	if agent.Status != profile.Working {
		return runWait{}, nil
	}
	// The work may be this very run, begun since it was read.
	latest, err := client.Get[run.Run](ctx, s.api.In("runs", r.ID))
	if err != nil || latest.State != run.Queued {
		return runWait{}, err
	}
	return runWait{For: "turn", Reason: fmt.Sprintf("It goes on by itself when @%s has finished other work. %s", agent.Handle, howToStop(r.ID))}, nil
}

func filesRead(progress *run.Progress) string {
	if progress == nil {
		return ""
	}
	return fmt.Sprintf(" (%d of %d so far)", progress.Done, progress.Total)
}

func howToStop(runID string) string { return "Stop it with: deskmate run cancel " + runID }

// findIn returns the first match in a list, or nil.
func findIn[T any](ctx context.Context, route client.Route, matches func(T) bool) (*T, error) {
	all, err := client.All[T](ctx, route)
	if index := slices.IndexFunc(all, matches); index >= 0 {
		return &all[index], err
	}
	return nil, err
}
