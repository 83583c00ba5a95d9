package model

import (
	"net/url"
	"slices"
	"strings"
)

// A Provider is a service that hosts models.
type Provider struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// BaseURL is empty where the user gives the address.
	BaseURL        string   `json:"base_url" doc:"Empty where you give the address"`
	ExampleAddress string   `json:"example_address" doc:"Set where you give the address"`
	NeedsKey       bool     `json:"needs_key"`
	HasDeployments bool     `json:"has_deployments" doc:"A model goes by the name that you deployed it under, and there is no list of those"`
	Protocol       Protocol `json:"-"`
	// Domains are where the provider gives each customer a host, with the API at APIPath.
	Domains []string `json:"-"`
	APIPath string   `json:"-"`
}

// A Protocol is a wire format.
type Protocol string

// The protocols that Deskmate speaks.
const (
	ChatCompletions Protocol = "chat"
	Responses       Protocol = "responses"
	Messages        Protocol = "anthropic"
	Gemini          Protocol = "gemini"
)

// Providers lists the providers in the order that people are offered them.
var Providers = []Provider{
	{ID: "openai", Name: "OpenAI", BaseURL: "https://api.openai.com/v1", NeedsKey: true, Protocol: Responses},
	{ID: "anthropic", Name: "Anthropic", BaseURL: "https://api.anthropic.com/v1", NeedsKey: true, Protocol: Messages},
	{ID: "gemini", Name: "Google Gemini", BaseURL: "https://generativelanguage.googleapis.com/v1beta", NeedsKey: true, Protocol: Gemini},
	{
		ID: "azure", Name: "Azure OpenAI", ExampleAddress: "https://NAME.openai.azure.com", NeedsKey: true, HasDeployments: true, Protocol: Responses,
		Domains: []string{"openai.azure.com", "cognitiveservices.azure.com", "services.ai.azure.com", "openai.azure.us"}, APIPath: "/openai/v1",
	},
	{ID: "deepseek", Name: "DeepSeek", BaseURL: "https://api.deepseek.com", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "mistral", Name: "Mistral", BaseURL: "https://api.mistral.ai/v1", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "qwen", Name: "Qwen", BaseURL: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "glm", Name: "GLM", BaseURL: "https://api.z.ai/api/paas/v4", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "openrouter", Name: "OpenRouter", BaseURL: "https://openrouter.ai/api/v1", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "together", Name: "Together", BaseURL: "https://api.together.xyz/v1", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "groq", Name: "Groq", BaseURL: "https://api.groq.com/openai/v1", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "fireworks", Name: "Fireworks", BaseURL: "https://api.fireworks.ai/inference/v1", NeedsKey: true, Protocol: ChatCompletions},
	{ID: "custom", Name: "Custom", ExampleAddress: "http://localhost:11434/v1", Protocol: ChatCompletions},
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

// OwnAddress returns the base address at a customer's host, given any address there.
// It is empty for a host that is not the provider's.
func (p Provider) OwnAddress(address string) string {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Scheme != "https" {
		return ""
	}
	host := strings.ToLower(parsed.Host)
	if !slices.ContainsFunc(p.Domains, func(domain string) bool { return strings.HasSuffix(host, "."+domain) }) {
		return ""
	}
	return "https://" + host + p.APIPath
}
