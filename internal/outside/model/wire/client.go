package wire

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// A Target is the model that a client talks to, and the way there.
type Target struct {
	// Name stands for the provider in messages.
	Name string
	// Origin marks the turns whose native form this target accepts.
	Origin  string
	BaseURL *url.URL
	Key     string
	Model   string
	HTTP    *http.Client
	Clock   clockwork.Clock
}

// NewClient returns the client that speaks protocol to target.
func NewClient(protocol Protocol, target Target) model.Client {
	httpClient := *target.HTTP
	httpClient.CheckRedirect = stayOnSite
	target.HTTP = &httpClient
	return &client{Target: target, protocol: protocol}
}

type client struct {
	Target
	protocol Protocol
}

func (c *client) Complete(ctx context.Context, request model.Request, onDelta func(model.Delta)) (model.Reply, error) {
	request.Messages = sendableHistory(request.Messages, c.Origin)
	body, err := json.Marshal(c.protocol.Encode(c.Target, request))
	if err != nil {
		return model.Reply{}, failure(model.Rejected, "The request to %s could not be written: %v.", c.Name, err)
	}

	draft := &Draft{onDelta: onDelta}
	parser := c.protocol.NewParser(draft)
	err = c.exchange(ctx, http.MethodPost, c.BaseURL.JoinPath(c.protocol.Path), body, replyLimits, func(answer *answer) error {
		return c.readReply(answer, parser, draft)
	})
	if err != nil {
		return draft.partialReply(), err
	}
	return draft.reply(parser, c.Origin), nil
}

func (c *client) Models(ctx context.Context) ([]string, error) {
	address := c.BaseURL.JoinPath("models")
	address.RawQuery = strings.Trim(address.RawQuery+"&"+c.protocol.ModelsQuery, "&")

	ids := []string{}
	err := c.exchange(ctx, http.MethodGet, address, nil, listLimits, func(answer *answer) error {
		list, err := c.readJSON(answer)
		if err != nil {
			return err
		}
		if !list.IsArray() {
			list = list.Get("data")
		}
		if !list.Exists() {
			return c.wrongProtocol("JSON that is not a list of models")
		}
		for _, id := range list.Get("#.id").Array() {
			ids = append(ids, id.String())
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}
