package cli

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/input"
)

const (
	indent     = "  "
	doneMark   = "✓"
	failedMark = "✗"

	stepRunning = "running"
	stepWaiting = "waiting"
	stepFailed  = "failed"
	modelStep   = "model"
)

var stateTones = map[run.State]screen.Tone{
	run.Running: screen.Active, run.Waiting: screen.Warning, run.Completed: screen.Good, run.Failed: screen.Bad, run.Cancelled: screen.Warning,
}

// A runStory shows a run to a person: what the agent says, and what it does.
type runStory struct {
	out   *screen.Screen
	team  team
	prose *screen.Prose
	// full adds each step's raw input and output.
	full bool

	// said is what has been printed of the reply that is arriving.
	said       strings.Builder
	nextOffset int
}

func newRunStory(out *screen.Screen, t team) *runStory {
	return &runStory{out: out, team: t, prose: out.Prose(indent)}
}

func (s *runStory) tell(transcript run.Transcript, wait runWait) {
	s.begin(transcript.Run)
	for _, step := range transcript.Steps {
		s.step(step)
	}
	if wait.For != "" {
		s.wait(wait)
	}
	s.end(transcript.Run)
}

func (s *runStory) begin(r run.Run) {
	s.out.Line("%v for %v  %v", screen.Active.Text(s.team.runner(r.RunBrief)), s.team.mention(r.RequesterID), screen.Muted.Text("run "+r.ID))
	if r.Goal != "" {
		s.out.Line("%v", screen.Strong.Text(input.Shorten(r.Goal, maxListedGoal)))
	}
	if r.Path != nil && r.CardRef == nil {
		s.out.Line("%v", screen.Muted.Text("Asked at "+s.team.api.URL+"/w/"+s.team.api.Workspace+"/"+*r.Path))
	}
}

// text prints only a piece that joins on; after a gap, the finished step has the rest.
func (s *runStory) text(piece run.TextPiece) {
	if piece.Field != "text" {
		return
	}
	if piece.Offset == 0 {
		s.startOver()
	}
	if piece.Offset == s.nextOffset {
		s.say(piece.Text)
	}
}

func (s *runStory) step(step run.Step) {
	if step.Kind == modelStep {
		s.detail("Sent", step.Request)
		s.detail("Reasoning", step.Reasoning)
		s.finishSaying(step)
	}
	switch {
	case step.State == stepFailed:
		s.out.Line("%v%v %v", indent, screen.Bad.Text(failedMark), summaryOf(step))
	case isOpen(step):
		s.out.Line("%v%v %v", indent, screen.Active.Text("…"), summaryOf(step))
	case step.Kind != modelStep:
		s.out.Line("%v%v %v  %v", indent, screen.Good.Text(doneMark), screen.Strong.Text(step.Summary), screen.Muted.Text(step.Tool))
	}
	if step.Kind != modelStep {
		s.detail("Arguments", step.Request)
		s.detail("Result", step.Result)
	}
}

func (s *runStory) wait(wait runWait) {
	s.pause()
	s.out.Line("%v %v", screen.Warning.Text("The run is waiting."), wait.Reason)
	if wait.Approval != nil {
		printApproval(s.out, s.team, *wait.Approval)
	}
	if wait.Question != nil {
		printQuestion(s.out, s.team, *wait.Question)
	}
}

func (s *runStory) pause() { s.prose.End() }

func (s *runStory) end(r run.Run) {
	s.out.Line("\n%v · %v", stateOf(r.State), screen.Muted.Text(strings.Join(factsOf(r), " · ")))
	if r.ReasonCode != "answered" {
		s.out.Paragraphs("", r.Reason)
	}
	if r.Private && !r.Redacted {
		s.out.Line("%v can post the answer there with: deskmate run share %v", s.team.mention(r.RequesterID), r.ID)
	}
	if r.Redacted {
		s.out.Line("Its text is withheld, because it has read things that you cannot see.")
	}
}

func (s *runStory) finishSaying(step run.Step) {
	if rest, joins := strings.CutPrefix(step.Result, s.said.String()); joins {
		s.say(rest)
	} else if step.Result != "" {
		s.startOver()
		s.say(step.Result)
	}
	s.forgetSaid()
}

func (s *runStory) startOver() {
	if s.said.Len() > 0 {
		s.forgetSaid()
		s.out.Line("%v%v", indent, screen.Muted.Text("(the reply starts again)"))
	}
}

func (s *runStory) say(text string) {
	if s.said.Len() == 0 && text != "" {
		s.out.Line("")
	}
	s.prose.Add(text)
	s.said.WriteString(text)
	s.nextOffset += len(utf16.Encode([]rune(text)))
}

func (s *runStory) forgetSaid() {
	s.prose.End()
	s.said.Reset()
	s.nextOffset = 0
}

func (s *runStory) detail(name, text string) {
	if s.full && text != "" {
		s.out.Line("%v%v", indent+indent, screen.Muted.Text(name))
		s.out.Paragraphs(indent+indent+indent, text)
	}
}

func isOpen(step run.Step) bool { return step.State == stepRunning || step.State == stepWaiting }

func summaryOf(step run.Step) string { return strings.TrimSpace(step.Summary + "  " + step.Tool) }

func factsOf(r run.Run) (facts []string) {
	if r.StartedAt != nil && r.EndedAt != nil {
		facts = append(facts, r.EndedAt.Sub(*r.StartedAt).Round(100*time.Millisecond).String())
	}
	facts = append(facts, english.Plural(int(r.ModelCalls+r.ToolCalls), "step", ""))
	if r.Scripted {
		return append(facts, scriptedLabel)
	}
	tokens := humanize.Comma(r.Usage.Input+r.Usage.CachedInput+r.Usage.CacheWrite+r.Usage.Output) + " tokens"
	if !r.UsageKnown {
		tokens = "at least " + tokens
	}
	return append(facts, tokens, costOf(r))
}

func stateOf(state run.State) screen.Toned { return stateTones[state].Text(state) }

func costOf(r run.Run) string {
	if r.CostUSD == nil {
		return "cost not known"
	}
	return fmt.Sprintf("$%.4f", *r.CostUSD)
}
