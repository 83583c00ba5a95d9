package model

// A Provider is a service that hosts models.
type Provider struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// BaseURL is empty where the user gives the address.
	BaseURL  string   `json:"base_url" doc:"Empty where you give the address"`
	NeedsKey bool     `json:"needs_key"`
	Protocol Protocol `json:"-"`
}

// A Protocol is a wire format.
type Protocol string

// The protocols that Deskmate speaks.
const (
	ChatCompletions Protocol = "chat"
	Responses       Protocol = "responses"
	Messages        Protocol = "anthropic"
)

// Providers lists the providers in the order that people are offered them.
var Providers = []Provider{
	{ID: "openai", Name: "OpenAI", BaseURL: "https://api.openai.com/v1", NeedsKey: true, Protocol: Responses},
	{ID: "anthropic", Name: "Anthropic", BaseURL: "https://api.anthropic.com/v1", NeedsKey: true, Protocol: Messages},
	{ID: "custom", Name: "Custom", Protocol: ChatCompletions},
}

// FindProvider returns the provider with the given id.
func FindProvider(id string) (Provider, bool) {
	for _, provider := range Providers {
		if provider.ID == id {
			return provider, true
		}
	}
	return Provider{}, false
}
