package run

import (
	"cmp"
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

// Read notes that the run has learnt something that only those in a scope may see. The
// direct message that it was asked in does not count: that is its requester's to pass on.
func (c *Call) Read(ctx context.Context, scope string) error {
	if c.IsDirect {
		scope = access.Without(scope, c.PlaceScope)
	}
	reach, err := access.Reach(ctx, c.Tx, scope)
	return cmp.Or(err, c.narrow(ctx, reach))
}

// ReadPage is Read for a page, whose scope can narrow later. Pass its version if the
// model now knows its text, and else 0.
func (c *Call) ReadPage(ctx context.Context, id, scope string, version int64) error {
	return cmp.Or(c.Read(ctx, scope), c.KnowPage(ctx, id, version))
}

// KnowPage notes the version of a page that the model has read or written.
func (c *Call) KnowPage(ctx context.Context, id string, version int64) error {
	return store.New(c.Tx).SaveRead(ctx, store.SaveReadParams{SubjectID: id, RunID: c.ID, Version: version})
}

// PageKnown returns the version of a page that the model knows, or 0.
func (c *Call) PageKnown(ctx context.Context, id string) (int64, error) {
	return store.New(c.Tx).VersionRead(ctx, store.VersionReadParams{SubjectID: id, RunID: c.ID})
}

// Enter reports whether this is the run's first visit to a project.
func (c *Call) Enter(ctx context.Context, projectID string) (first bool, err error) {
	visits, err := c.PageKnown(ctx, projectID)
	return visits == 0, cmp.Or(err, c.KnowPage(ctx, projectID, 1))
}

// Inherit takes on the sources of another run, whose words the model is about to get.
// It reports false, and does nothing, if this run may not see them all.
func (c *Call) Inherit(ctx context.Context, runID string) (bool, error) {
	other, err := load(ctx, c.Tx, c.WorkspaceID, runID)
	if err != nil || !c.Actor.Sees(other.Sources) {
		return false, err
	}
	return true, cmp.Or(c.narrow(ctx, other.Sources), store.New(c.Tx).InheritReads(ctx, store.InheritReadsParams{RunID: c.ID, FromRunID: runID}))
}

// narrow saves at once, since a hand-off later in this write reads the sources from the row.
func (c *Call) narrow(ctx context.Context, by string) error {
	before := c.Sources
	if c.Sources = access.Narrow(before, by); c.Sources == before {
		return nil
	}
	return c.save(ctx, c.Tx)
}

// Shareable returns a test of whether all who read the run's place may see a scope.
// The first failure is kept in failed, and counts as a no.
func (c *Call) Shareable(ctx context.Context, failed *error) func(scope string) bool {
	audience, err := access.AudienceOf(ctx, c.Tx, c.WorkspaceID, cmp.Or(c.PlaceScope, access.MemberScope(c.RequesterID)))
	*failed = cmp.Or(*failed, err)
	verdicts := map[string]bool{}
	return func(scope string) bool {
		if _, known := verdicts[scope]; !known && *failed == nil {
			var reach string
			if reach, *failed = access.Reach(ctx, c.Tx, scope); *failed == nil {
				verdicts[scope], *failed = audience.Sees(ctx, reach)
			}
		}
		return verdicts[scope] && *failed == nil
	}
}

// mayTell reports whether all who can read a scope can see all that the run has read.
// It is the one check between a run and other people.
func (t turn) mayTell(ctx context.Context, scope string) (bool, error) {
	audience, err := access.AudienceOf(ctx, t.tx, t.WorkspaceID, scope)
	if err != nil {
		return false, err
	}
	return audience.Sees(ctx, t.Sources)
}

// content is the scope of those who may read what the run has read and said.
func (r *record) content() string { return access.Narrow(r.PlaceScope, r.Sources) }

// mayGoOn reports whether the run's actor still sees its place and all that it has read.
func (r *record) mayGoOn(actor access.Actor) bool {
	return actor.Sees(access.Narrow(access.TeamScope, r.content()))
}

// FollowSources is the journal subscriber that keeps runs in step with who may see the
// pages and cards that they have read, and the pages that they were asked on.
func FollowSources(ctx context.Context, tx *journal.Tx, change journal.Change) error {
	id, scope, ok := rescoped(change)
	if !ok {
		return nil
	}
	if err := store.New(tx).RescopePlace(ctx, store.RescopePlaceParams{PageID: &id, PlaceScope: scope}); err != nil {
		return err
	}
	return store.New(tx).NarrowReaders(ctx, store.NarrowReadersParams{SubjectID: id, Scope: scope})
}

// rescoped returns the page or card that a change gives other readers, if it does.
func rescoped(change journal.Change) (id, scope string, ok bool) {
	switch event := change.Detail.(type) {
	case wiki.PageEvent:
		return event.After.ID, event.After.Scope(), event.Before.ID != "" && event.Before.Scope() != event.After.Scope()
	case board.Transferred:
		return change.SubjectID, event.Scope, true
	default:
		return "", "", false
	}
}
