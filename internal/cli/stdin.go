package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
)

const (
	// fromStdin, in place of a text, asks for standard input.
	fromStdin = "-"
	// maxStdinBytes is the most that the server takes in one request.
	maxStdinBytes = 1 << 20
)

type echo bool

const shown, hidden echo = true, false

// textOrStdin returns text, or standard input if text is a dash.
func textOrStdin(ctx context.Context, text string) (string, error) {
	if text != fromStdin {
		return text, nil
	}
	return readStdin(ctx)
}

// readSecret asks on a terminal, and else takes all of standard input.
func readSecret(ctx context.Context, name string) (secret string, err error) {
	if stdinIsTerminal() {
		secret, err = ask(ctx, name, hidden)
	} else {
		secret, err = readStdin(ctx)
	}
	if err == nil && (secret == "" || strings.Contains(secret, "\n")) {
		return "", fmt.Errorf("%s: expected one line that is not empty", name)
	}
	return secret, err
}

func readStdin(ctx context.Context) (string, error) {
	return untilInterrupted(ctx, func() (string, error) {
		content, err := io.ReadAll(io.LimitReader(os.Stdin, maxStdinBytes+1))
		switch {
		case err != nil:
			return "", err
		case len(content) > maxStdinBytes:
			return "", errors.New("standard input is too large; the limit is 1 MB")
		case !utf8.Valid(content):
			return "", errors.New("standard input is not UTF-8 text")
		}
		return strings.TrimRight(string(content), "\r\n"), nil
	})
}

// ask prompts on the terminal, and leaves it as it was however that ends.
func ask(ctx context.Context, question string, typing echo) (string, error) {
	stdin := int(os.Stdin.Fd())
	before, err := term.MakeRaw(stdin)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(stdin, before) }()
	prompt := question + ": "
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stderr}, prompt)
	read := terminal.ReadLine
	if typing == hidden {
		read = func() (string, error) { return terminal.ReadPassword(prompt) }
	}
	answer, err := untilInterrupted(ctx, read)
	if errors.Is(err, io.EOF) { // Ctrl-C or Ctrl-D.
		fmt.Fprint(os.Stderr, "\r\n")
		return "", context.Canceled
	}
	return answer, err
}

// untilInterrupted gives up on a read, which cannot itself be cancelled.
func untilInterrupted(ctx context.Context, read func() (string, error)) (string, error) {
	var text string
	finished := make(chan error, 1)
	go func() {
		var err error
		text, err = read()
		finished <- err
	}()
	select {
	case err := <-finished:
		return text, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func stdinIsTerminal() bool { return term.IsTerminal(int(os.Stdin.Fd())) }
