// Package secret seals what must be read back and hashes what need not be.
package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

const keySize = 32

// ErrWrongKey reports a secret that was sealed with another key, or damaged.
var ErrWrongKey = errors.New("the secret was sealed with another key")

// A Box seals secrets with AES-256-GCM.
type Box struct{ aead cipher.AEAD }

// NewBox returns a Box for a key of 64 hex digits.
func NewBox(hexKey string) (*Box, error) {
	key, err := hex.DecodeString(strings.TrimSpace(hexKey))
	if err != nil || len(key) != keySize {
		return nil, errors.New("the secret key must be 64 hex digits, such as `openssl rand -hex 32` prints")
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return &Box{aead: aead}, err
}

// Seal encrypts text. Open needs the same label, so a sealed value that is
// copied to another row is of no use there.
func (b *Box) Seal(label, text string) string {
	return base64.RawStdEncoding.EncodeToString(b.aead.Seal(nil, nil, []byte(text), []byte(label)))
}

// Open decrypts what Seal returned.
func (b *Box) Open(label, sealed string) (string, error) {
	raw, err := base64.RawStdEncoding.DecodeString(sealed)
	if err == nil {
		raw, err = b.aead.Open(nil, nil, raw, []byte(label))
	}
	if err != nil {
		return "", ErrWrongKey
	}
	return string(raw), nil
}

// KeyFromFile returns the key in the file at path, making the file on first use.
func KeyFromFile(path string) (string, error) {
	key, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := writeNewKey(path); err != nil {
			return "", fmt.Errorf("make the key file: %w", err)
		}
		key, err = os.ReadFile(path)
	}
	return string(key), err
}

// writeNewKey moves a whole, synced file into place: losing the key to a crash
// would lose everything sealed with it.
func writeNewKey(path string) error {
	key := make([]byte, keySize)
	_, _ = rand.Read(key) // It cannot fail.
	draft, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(draft, "%x\n", key)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
