package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A storedLogin is what login leaves for later commands. Its token is for its
// URL and no other.
type storedLogin struct {
	URL       string `json:"url"`
	Workspace string `json:"workspace"`
	Email     string `json:"email"`
	TokenName string `json:"token_name"`
	Token     string `json:"token,omitempty"`
}

// loadLogin returns an empty login if there is none.
func loadLogin() (login storedLogin, err error) {
	path, err := loginPath()
	if err != nil {
		return login, nil //nolint:nilerr // Without a home folder, nothing was stored.
	}
	content, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(content, &login)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return storedLogin{}, fmt.Errorf("cannot read the login in %s; delete it and log in again: %w", path, err)
	}
	return login, nil
}

// save goes through a new file, which only its owner can read, so that the token
// never lands in one with wider permissions.
func (l storedLogin) save() error {
	path, err := loginPath()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "login-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := errors.Join(json.NewEncoder(file).Encode(l), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func forgetLogin() error {
	path, err := loginPath()
	if err != nil {
		return err
	}
	return os.Remove(path)
}

func loginPath() (string, error) {
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "deskmate", "login.json"), err
}
