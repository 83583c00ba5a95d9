package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAzuresOwnAddresses(t *testing.T) {
	azure, _ := FindProvider("azure")
	for address, want := range map[string]string{
		"https://Acme.openai.azure.com/": "https://acme.openai.azure.com/openai/v1",
		"https://acme.cognitiveservices.azure.com/openai/deployments/big/chat/completions?api-version=1": "https://acme.cognitiveservices.azure.com/openai/v1",
		"http://acme.openai.azure.com":              "",
		"https://acme.openai.azure.com.example.com": "",
		"https://acme.openai.azure.com@example.com": "",
		"https://example.com/acme.openai.azure.com": "",
		"https://notopenai.azure.com":               "",
	} {
		assert.Equal(t, want, azure.OwnAddress(address), address)
	}
}
