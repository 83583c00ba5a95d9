package secret

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// NewToken returns 130 random bits behind a prefix that secret scanners can match.
func NewToken() string { return "dm_" + strings.ToLower(rand.Text()) }

// Hash returns the form in which a token is stored and looked up.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
