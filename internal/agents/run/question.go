package run

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/agents/place"
	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/inbox"
)

// QuestionDetails say what an agent asks.
type QuestionDetails struct {
	Text    string   `json:"text" doc:"Markdown"`
	Choices []string `json:"choices" doc:"Answers to offer; any other will do too"`
}

// A Question is one that a run waits on.
type Question struct {
	Asking
	QuestionDetails
	Private bool `json:"private" doc:"It was not posted in the run's place, and the answer will not be"`
}

// A QuestionReply answers a question.
type QuestionReply struct {
	Answer string `json:"answer"`
}

// Ask puts a question to a person, and has the run wait once the tool returns. The
// question is posted in the run's place if all there may read it.
func (c *Call) Ask(ctx context.Context, personID string, question QuestionDetails) error {
	t := turn{record: c.record, tx: c.Tx, actor: c.Actor}
	person, err := access.LoadStanding(ctx, c.Tx, c.WorkspaceID, personID)
	if err != nil {
		return err
	}
	asked := access.Actor{Self: person, Requester: person}
	if person.ID != c.RequesterID && (person.IsAgent || c.PlaceKey == nil || !person.Sees(c.content()) || !asked.MayWake(c.AgentID, c.Actor.Self.Role)) {
		return fault.Forbidden("You can ask only a person who can give you work here and can see all that you have read. Ask the person you act for.")
	}
	w := wait{store.RunWait{Kind: forAnswer, PersonID: person.ID}, c.record}
	body := question.Text
	for _, choice := range question.Choices {
		body += "\n- " + choice
	}
	if body, err = place.Tame(ctx, c.Tx, body); err != nil {
		return err
	}
	post, withheld, err := t.sayIfSafe(ctx, body)
	if withheld == "" && post.ID != "" {
		w.PostID = &post.ID
		// The question's own item takes the place of the one for a reply.
		err = cmp.Or(err, inbox.RemoveFor(ctx, c.Tx, person.ID, post.ID))
	}
	if err != nil {
		return err
	}
	c.asked = true
	return w.open(ctx, c.Tx, question, inbox.Question, c.Actor.Self.Name+" has a question", question.Text)
}

// ListQuestions returns those that wait for the actor, oldest first.
func ListQuestions(ctx context.Context, q db.Querier, actor access.Actor, paging db.Paging) (db.List[Question], error) {
	waits, err := pendingWaits(ctx, q, actor, forAnswer, paging)
	if err != nil {
		return db.List[Question]{}, err
	}
	return db.MapPage(waits, wait.question)
}

// Answer lets a run go on. The answer is posted below the question, if that was posted.
func Answer(ctx context.Context, tx *journal.Tx, actor access.Actor, id string, reply QuestionReply) (Question, error) {
	w, err := findPending(ctx, tx, actor, forAnswer, id)
	var form input.Form
	answer := form.Text("answer", reply.Answer, maxGuidance)
	if err := cmp.Or(err, form.Err()); err != nil {
		return Question{}, err
	}
	if w.PostID != nil {
		// Posting it is the usual way to answer, and is enough unless the person may not post, or names someone else.
		err := tx.Try(ctx, func() error { return w.postAnswer(ctx, tx, actor, answer) })
		if _, refused := fault.As(err); err != nil && !refused {
			return Question{}, err
		}
	}
	switch current, err := findPending(ctx, tx, actor, forAnswer, id); {
	case err == nil:
		err = current.answer(ctx, tx, actor, answer)
		if err != nil {
			return Question{}, err
		}
	case !fault.Is(err, fault.KindConflict):
		return Question{}, err
	}
	w.State = waitAnswered
	return w.question()
}

func (w wait) postAnswer(ctx context.Context, tx *journal.Tx, actor access.Actor, answer string) error {
	at := w.run.Place()
	if at.CardID != "" {
		at.ThreadID = *w.PostID
	}
	_, err := place.At(at).Say(context.WithValue(ctx, answeredQuestion{}, w.ID), tx, actor, answer)
	return err
}

// answeredQuestion keys the id of the question that a post is being written for. The post
// comes back here through the journal, and must not be taken for the answer to another.
type answeredQuestion struct{}

// askingRun returns the run whose question a request answers, if any: one asked in the
// same thread, or else one that was put to its own requester in the same place.
func (asked request) askingRun(ctx context.Context, q db.Querier) (runID string, err error) {
	if asked.PostID == nil {
		return "", nil
	}
	pending, err := store.New(q).QuestionsTo(ctx, store.QuestionsToParams{WorkspaceID: asked.workspaceID, PersonID: asked.AuthorID, AgentID: asked.agentID})
	meantID, isMeant := ctx.Value(answeredQuestion{}).(string)
	for _, row := range pending {
		question, r := row.RunWait, row.Run
		inThread := question.PostID != nil && asked.ThreadID != nil && slices.Contains([]string{*question.PostID, db.Text(r.ThreadID)}, *asked.ThreadID)
		switch {
		case isMeant && question.ID != meantID:
		case inThread:
			return r.ID, err
		case r.RequesterID == asked.AuthorID && db.Text(r.PlaceKey) == asked.place.Key():
			runID = cmp.Or(runID, r.ID)
		}
	}
	return runID, err
}

// answerInPlace takes a post by the person who was asked as their answer.
func (e *Engine) answerInPlace(ctx context.Context, tx *journal.Tx, way route, asked request, trigger Trigger) error {
	r, err := load(ctx, tx, tx.WorkspaceID, *way.RunID)
	if err != nil {
		return err
	}
	pending, err := store.New(tx).LatestWait(ctx, store.LatestWaitParams{RunID: r.ID, Step: r.steps()})
	if err != nil {
		return err
	}
	// Files reach the model only with a trigger.
	if len(trigger.Post.Files) > 0 && asked.requesterID == r.RequesterID {
		if err := asked.attach(ctx, tx, r.ID); err != nil {
			return err
		}
	}
	if err := (wait{pending, r}).answer(ctx, tx, trigger.By, trigger.Post.Body); err != nil {
		return err
	}
	way.Outcome = Joined
	return way.give(ctx, tx, trigger)
}

func (w wait) answer(ctx context.Context, tx *journal.Tx, by access.Actor, answer string) error {
	if err := w.close(ctx, tx, waitAnswered, answer); err != nil {
		return err
	}
	return w.run.resume(ctx, tx, by.Author())
}

func (w wait) question() (Question, error) {
	question := Question{Asking: w.asking(), Private: w.PostID == nil}
	return question, json.Unmarshal([]byte(w.Details), &question.QuestionDetails)
}
