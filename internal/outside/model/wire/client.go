package wire

import (
	"net/http"
	"net/url"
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
	// HasDeployments means that the provider lists no name that a call would take.
	HasDeployments bool
	Quirks         Quirks
	// Extras are fields for each call's body that some of the provider's models refuse.
	Extras Object
	HTTP   *http.Client
	Clock  clockwork.Clock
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

func (c *client) address(path, query string) *url.URL {
	address := c.BaseURL.JoinPath(path)
	address.RawQuery = strings.Trim(address.RawQuery+"&"+query, "&")
	return address
}
