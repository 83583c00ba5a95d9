package api

import (
	"context"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/people"
)

// Me is the caller in a workspace.
type Me struct {
	people.Member
	Workspace     people.Workspace `json:"workspace"`
	InstanceAdmin bool             `json:"instance_admin"`
	Can           []access.Action  `json:"can" enum:"view_projects,comment,edit_cards,create_cards,finish_cards,archive_cards,moderate_comments,create_projects,manage_projects,track_time,approve_timesheets,view_reports,send_messages,create_channels,manage_channels,write_pages,manage_pages,manage_people,manage_agents,manage_keys"`
	EventCursor   int64            `json:"event_cursor" doc:"Follow events from here to miss nothing that later reads do not hold"`
}

type photoInput struct {
	ID      string `path:"id"`
	RawBody []byte `contentType:"image/*"`
}

type photoQuery struct {
	ID      string `path:"id"`
	Version int64  `query:"v" doc:"The member's photo_version, which lets a browser keep the photo"`
}

type photoOutput struct {
	ContentType  string `header:"Content-Type"`
	CacheControl string `header:"Cache-Control"`
	Body         []byte
}

func (s *Server) memberRoutes() {
	s.workspaceAdministrationRoutes()
	s.calendarRoutes()
	read(s, operation("GET /me", "Get yourself"), s.me)
	read(s, operation("GET /members", "List members"), func(ctx context.Context, actor access.Actor, paging *db.Paging) (db.List[people.Member], error) {
		members, err := people.Members(ctx, s.DB, actor)
		return db.PageOfSorted(*paging, members, func(member people.Member) string { return member.Handle }), err
	})
	write(s, operation("PATCH /members/{id}", "Change a member"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *change[people.MemberChanges]) (people.Member, error) {
		return people.UpdateMember(ctx, tx, actor, in.ID, in.Body)
	})

	inWorkspace(s, operation("GET /members/{id}/photo", "Get a photo"), s.photo)
	upload := operation("PUT /members/{id}/photo", "Set a photo")
	upload.MaxBodyBytes = people.MaxPhotoBytes
	write(s, upload, func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *photoInput) (people.Member, error) {
		return people.SetPhoto(ctx, tx, actor, in.ID, in.RawBody)
	})
	write(s, operation("DELETE /members/{id}/photo", "Remove a photo"), func(ctx context.Context, tx *journal.Tx, actor access.Actor, in *withID) (people.Member, error) {
		return people.SetPhoto(ctx, tx, actor, in.ID, nil)
	})
}

func (s *Server) me(ctx context.Context, actor access.Actor, _ *none) (me Me, err error) {
	me = Me{InstanceAdmin: actor.InstanceAdmin, Can: actor.Actions()}
	if me.EventCursor, err = journal.Head(ctx, s.DB, actor.WorkspaceID); err != nil {
		return me, err
	}
	if me.Member, err = people.GetMember(ctx, s.DB, actor, actor.Self.ID); err != nil {
		return me, err
	}
	me.Workspace, err = people.GetWorkspace(ctx, s.DB, actor)
	return me, err
}

func (s *Server) photo(ctx context.Context, c *caller, in *photoQuery) (*photoOutput, error) {
	image, mediaType, err := people.Photo(ctx, s.DB, c.actor, in.ID)
	out := &photoOutput{ContentType: mediaType, Body: image, CacheControl: "no-store"}
	if in.Version != 0 {
		out.CacheControl = "private, max-age=31536000, immutable"
	}
	return out, err
}
