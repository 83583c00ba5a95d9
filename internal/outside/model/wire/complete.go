package wire

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// loadingPause is the time between calls to a server that is loading its model.
const loadingPause = 3 * time.Second

// A call is a request as it goes on the wire.
type call struct {
	request  model.Request
	conceded []string
	body     []byte
}

func (c *client) Complete(ctx context.Context, request model.Request, onDelta func(model.Delta)) (model.Reply, error) {
	call, err := c.prepare(request, nil)
	if err != nil {
		return model.Reply{}, err
	}
	for began := c.Clock.Now(); ; {
		draft := &Draft{onDelta: onDelta}
		reply, err := c.attempt(ctx, call, draft)
		refused, isRefusal := errors.AsType[*refusedError](err)
		if !isRefusal || draft.size > 0 {
			return reply, err
		}
		if refused.refusal.isLoading() && c.Clock.Since(began) < replyLimits.silence {
			select {
			case <-c.Clock.After(loadingPause):
				continue
			case <-ctx.Done():
				return reply, ctx.Err()
			}
		}
		var conceded bool
		if call, conceded = c.concede(call, refused.refusal); !conceded {
			return reply, err
		}
	}
}

func (c *client) prepare(request model.Request, conceded []string) (call, error) {
	target, sendable := c.Target, request
	sendable.Messages = sendableHistory(request.Messages, c.Origin)
	makeConcessions(&target, sendable.Messages, conceded)
	body, err := json.Marshal(withExtras(c.protocol.Encode(target, sendable), target.Extras))
	if err != nil {
		return call{}, failure(model.Rejected, "The request to %s could not be written: %v.", c.Name, err)
	}
	return call{request: request, conceded: conceded, body: body}, nil
}

func (c *client) attempt(ctx context.Context, call call, draft *Draft) (model.Reply, error) {
	parser := c.protocol.NewParser(draft)
	err := c.exchange(ctx, http.MethodPost, c.address(c.protocol.Path(c.Model), c.protocol.Query), call.body, replyLimits, func(answer *answer) error {
		return c.readReply(answer, parser, draft)
	})
	if err == nil {
		err = c.checkFit(call.request, draft)
	}
	if err != nil {
		return draft.partialReply(), err
	}
	reply := draft.reply(parser, c.Origin)
	reply.Turn.Conceded = call.conceded
	return reply, nil
}
