package run

import (
	"context"
	"math"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/workspace/board"
)

// A Filter narrows a list of runs.
type Filter struct {
	IDs     []string `query:"ids" maxItems:"100" doc:"Those that you may not open are left out"`
	AgentID string   `query:"agent_id"`
	Card    string   `query:"card" doc:"A card's reference"`
	State   State    `query:"state" enum:"deferred,queued,dispatched,running,waiting,completed,failed,cancelled"`
}

// List returns the runs that the actor oversees, newest first.
func List(ctx context.Context, q db.Querier, actor access.Actor, filter Filter, paging db.Paging) (db.List[Run], error) {
	before, err := paging.Number(math.MaxInt64)
	if err != nil {
		return db.List[Run]{}, err
	}
	query := new(db.Builder).Add("SELECT "+listedFields+" FROM runs r JOIN agents a ON a.id = r.agent_id WHERE r.workspace_id = ? AND r.seq < ?",
		actor.WorkspaceID, before)
	actor.WhereOversees(query, "r.requester_id", "a.accountable_id")
	if len(filter.IDs) > 0 {
		query.Add("AND r.id").In(filter.IDs)
	}
	if filter.AgentID != "" {
		query.Add("AND r.agent_id = ?", filter.AgentID)
	}
	if filter.State != "" {
		query.Add("AND r.state = ?", filter.State)
	}
	if filter.Card != "" {
		card, err := board.GetCard(ctx, q, actor, filter.Card)
		if err != nil {
			return db.List[Run]{}, err
		}
		query.Add("AND r.card_id = ?", card.ID)
	}
	var runs []Run
	var r record
	err = query.Add("ORDER BY r.seq DESC").Limit(paging.Rows()).Each(ctx, q, listedTargets(&r.Run), func() { runs = append(runs, r.shownTo(actor)) })
	return db.Page(paging, runs, func(run Run) int64 { return run.Seq }), err
}

// ListOnCard returns a card's runs, oldest first, to anyone who sees the card.
func ListOnCard(ctx context.Context, q db.Querier, actor access.Actor, ref string, paging db.Paging) (db.List[RunBrief], error) {
	cardID, after, err := board.TimelinePage(ctx, q, actor, ref, paging)
	if err != nil {
		return db.List[RunBrief]{}, err
	}
	rows, err := store.New(q).RunsOnCard(ctx, store.RunsOnCardParams{CardID: cardID, After: after, MaxRows: paging.Rows()})
	return db.Page(paging, db.Map(rows, briefFrom), func(run RunBrief) int64 { return run.Seq }), err
}

// ListOpen returns the runs that have not ended, oldest first, in the places that the actor reads.
func ListOpen(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[RunBrief], error) {
	after, err := paging.Number(0)
	if err != nil {
		return db.List[RunBrief]{}, err
	}
	rows, err := store.New(q).OpenRuns(ctx, store.OpenRunsParams{WorkspaceID: actor.WorkspaceID, Seq: after})
	rows = slices.DeleteFunc(rows, func(r store.Run) bool { return r.PlaceKey == nil || !actor.Sees(r.PlaceScope) })
	return db.Page(paging, db.Map(rows[:min(len(rows), int(paging.Rows()))], briefFrom), func(run RunBrief) int64 { return run.Seq }), err
}

const listedFields = `r.id, r.seq, r.agent_id, r.requester_id, r.card_id, r.project_id, r.card_ref, r.trigger_kind,
	r.channel_id, r.page_id, r.thread_id, r.place_scope, r.waiting_for, r.activity, r.files_done, r.files_total,
	r.trigger_post_id, r.state, r.sources, r.provider, r.model, r.model_calls, r.tool_calls, r.input_tokens,
	r.cached_input_tokens, r.cache_write_tokens, r.output_tokens, r.usage_known, r.created_at, r.started_at,
	r.ended_at, r.reason_code, r.reason, r.goal, r.answer`

func listedTargets(r *store.Run) []any {
	return []any{
		&r.ID, &r.Seq, &r.AgentID, &r.RequesterID, &r.CardID, &r.ProjectID, &r.CardRef, &r.TriggerKind,
		&r.ChannelID, &r.PageID, &r.ThreadID, &r.PlaceScope, &r.WaitingFor, &r.Activity, &r.FilesDone, &r.FilesTotal,
		&r.TriggerPostID, &r.State, &r.Sources, &r.Provider, &r.Model, &r.ModelCalls, &r.ToolCalls, &r.InputTokens,
		&r.CachedInputTokens, &r.CacheWriteTokens, &r.OutputTokens, &r.UsageKnown, &r.CreatedAt, &r.StartedAt,
		&r.EndedAt, &r.ReasonCode, &r.Reason, &r.Goal, &r.Answer,
	}
}
