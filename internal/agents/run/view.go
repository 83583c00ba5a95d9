package run

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/profile"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

// A RunBrief is what all who see a run's place may know of it.
type RunBrief struct {
	ID          string     `json:"id"`
	Seq         int64      `json:"seq" doc:"Orders a card's comments, activity and runs together"`
	AgentID     string     `json:"agent_id"`
	RequesterID string     `json:"requester_id" doc:"The person the run acts for"`
	CardID      *string    `json:"card_id"`
	CardRef     *string    `json:"card_ref"`
	ChannelID   *string    `json:"channel_id"`
	PageID      *string    `json:"page_id"`
	ThreadID    *string    `json:"thread_id" doc:"The first message or comment of the thread that it was asked in"`
	Path        *string    `json:"path" doc:"Opens its place in the web app, below /w/{slug}/"`
	Trigger     Cause      `json:"trigger"`
	State       State      `json:"state" enum:"deferred,queued,dispatched,running,waiting,completed,failed,cancelled"`
	WaitingFor  string     `json:"waiting_for" enum:",approval,answer,files"`
	Activity    string     `json:"activity" doc:"Its latest step, in words that all in its place may read"`
	Progress    *Progress  `json:"progress"`
	Private     bool       `json:"private" doc:"Its answer went to the requester alone, who has not shared it"`
	Scripted    bool       `json:"scripted" doc:"True for the offline demo, which is not a language model"`
	CreatedAt   time.Time  `json:"created_at"`
	StartedAt   *time.Time `json:"started_at"`
	EndedAt     *time.Time `json:"ended_at"`
}

// Progress counts a run's files: those read while it is deferred, and then those imported.
type Progress struct {
	_     struct{} `nullable:"true"`
	Done  int64    `json:"done"`
	Total int64    `json:"total"`
}

// A Cause is what started a run.
type Cause struct {
	Kind   TriggerKind `json:"kind" enum:"assigned,moved,unassigned,mentioned,messaged,commented,replied,follow_up,manual"`
	PostID *string     `json:"post_id" doc:"The comment or message"`
}

// A Run is shown to its overseers: Owners, Administrators, the agent's
// accountable person and the requester.
type Run struct {
	RunBrief
	Reason     string      `json:"reason" doc:"Why it ended, in plain words"`
	ReasonCode string      `json:"reason_code"`
	Goal       string      `json:"goal"`
	Answer     string      `json:"answer"`
	Model      string      `json:"model"`
	Usage      model.Usage `json:"usage"`
	UsageKnown bool        `json:"usage_known" doc:"False if a call's tokens were never reported, so that usage is too low"`
	CostUSD    *float64    `json:"cost_usd" doc:"Null when not known"`
	ModelCalls int64       `json:"model_calls"`
	ToolCalls  int64       `json:"tool_calls"`
	Redacted   bool        `json:"redacted" doc:"True if its text is withheld, because you cannot see all that it has read"`
}

// A Transcript is a run with its steps.
type Transcript struct {
	Run
	Steps []Step `json:"steps"`
}

// A Step is one model call or one tool call.
type Step struct {
	Number     int64      `json:"number"`
	Kind       string     `json:"kind" enum:"model,tool"`
	State      string     `json:"state" enum:"running,waiting,done,failed"`
	Tool       string     `json:"tool"`
	Summary    string     `json:"summary"`
	Path       string     `json:"path" doc:"Opens what a tool changed, below /w/{slug}/"`
	Reasoning  string     `json:"reasoning"`
	Request    string     `json:"request" doc:"What was added to the conversation, or a tool's arguments"`
	Result     string     `json:"result"`
	Usage      *StepUsage `json:"usage"`
	CostUSD    *float64   `json:"cost_usd" doc:"Null when not known"`
	StartedAt  time.Time  `json:"started_at"`
	DurationMs int64      `json:"duration_ms"`
}

// StepUsage is null for a tool, and for a call whose tokens were never reported.
type StepUsage struct {
	_ struct{} `nullable:"true"`
	model.Usage
}

// Get returns a run, with its steps past afterStep, to one of its overseers.
func Get(ctx context.Context, q db.Querier, actor access.Actor, id string, afterStep int64) (Transcript, error) {
	r, err := loadOverseen(ctx, q, actor, id)
	if err != nil {
		return Transcript{}, err
	}
	rows, err := store.New(q).StepsAfter(ctx, store.StepsAfterParams{RunID: id, Number: afterStep})
	if err != nil {
		return Transcript{}, err
	}
	// A step made since the run was read may hold a source that was not checked.
	rows = slices.DeleteFunc(rows, func(row store.RunStep) bool { return row.Number > r.steps() })
	shown := r.shownTo(actor)
	return Transcript{Run: shown, Steps: db.Map(rows, func(row store.RunStep) Step { return stepFrom(row, shown.Redacted) })}, nil
}

func loadOverseen(ctx context.Context, q db.Querier, actor access.Actor, id string) (*record, error) {
	r, err := load(ctx, q, actor.WorkspaceID, id)
	if err == nil && !actor.Sees(r.overseers()) {
		err = fault.NotFound("That run")
	}
	return r, err
}

func (r *record) shownTo(actor access.Actor) Run {
	shown := Run{
		RunBrief: briefFrom(r.Run), Reason: r.Reason, ReasonCode: r.ReasonCode, Model: r.Model,
		Usage:      model.Usage{Input: r.InputTokens, CachedInput: r.CachedInputTokens, CacheWrite: r.CacheWriteTokens, Output: r.OutputTokens},
		UsageKnown: r.UsageKnown, ModelCalls: r.ModelCalls, ToolCalls: r.ToolCalls, Redacted: !actor.Sees(r.content()),
	}
	if !shown.Redacted {
		shown.Goal, shown.Answer = r.Goal, r.Answer
	} else if shown.Activity = ""; r.ReasonCode == codePrivate {
		shown.Reason = "The answer went to the person who asked, and nobody else."
	}
	// A provider's own words can quote the prompt, and name hosts and accounts.
	if cause, ok := modelCauses[model.ErrorKind(r.ReasonCode)]; ok && (shown.Redacted || !actor.Can(access.ManageAgents)) {
		shown.Reason = cause
	}
	if !actor.Sees(r.PlaceScope) {
		shown.CardID, shown.CardRef, shown.ChannelID, shown.PageID, shown.ThreadID, shown.Path = nil, nil, nil, nil, nil, nil
		shown.Trigger.PostID, shown.Progress = nil, nil
	}
	return shown
}

func briefFrom(r store.Run) RunBrief {
	brief := RunBrief{
		ID: r.ID, Seq: r.Seq, AgentID: r.AgentID, RequesterID: r.RequesterID, CardID: r.CardID, CardRef: r.CardRef,
		Trigger: Cause{Kind: r.TriggerKind, PostID: r.TriggerPostID}, State: r.State, Scripted: r.Provider == profile.ScriptedProvider,
		CreatedAt: db.Time(r.CreatedAt), StartedAt: db.OptionalTime(r.StartedAt), EndedAt: db.OptionalTime(r.EndedAt),
		ChannelID: r.ChannelID, PageID: r.PageID, ThreadID: r.ThreadID, WaitingFor: r.WaitingFor, Private: r.ReasonCode == codePrivate,
	}
	if at := place.At(addressOf(r)); at != nil {
		brief.Path = new(at.Path())
	}
	if r.EndedAt == nil {
		brief.Activity = r.Activity
	}
	if r.EndedAt == nil && r.FilesTotal > 0 && (r.State == Deferred || r.FilesDone > 0) {
		brief.Progress = &Progress{Done: r.FilesDone, Total: r.FilesTotal}
	}
	return brief
}

func stepFrom(row store.RunStep, redacted bool) Step {
	step := Step{Number: row.Number, Kind: row.Kind, State: row.State, Tool: row.Tool, StartedAt: db.Time(row.StartedAt), DurationMs: row.DurationMs}
	_ = json.Unmarshal([]byte(row.Usage), &step.Usage) // It stays nil where none is stored.
	if redacted {
		return step
	}
	step.Summary, step.Request, step.Result = row.Summary, strings.TrimSpace(row.Recap+"\n\n"+row.Request), row.Result
	step.Path = row.Path
	if row.Kind == modelStep {
		said := turnOf(row)
		step.Reasoning, step.Result = markdown.ImagesAsLinks(said.Reasoning), markdown.ImagesAsLinks(said.Text)
	}
	return step
}
