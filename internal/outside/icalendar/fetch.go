package icalendar

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/deskmate/deskmate/internal/platform/netguard"
)

const (
	maxBytes     = 10 << 20
	fetchTimeout = 10 * time.Second
)

// Fetch is Read for a web address. Its errors never hold the address, which is
// often a secret.
func Fetch(ctx context.Context, client *http.Client, address string, window Window) (found []Occurrence, skipped []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	file, err := download(ctx, client, address)
	if _, refused := errors.AsType[*netguard.RefusedError](err); refused {
		err = errors.New("its address is not a public one")
	} else if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	if err != nil {
		return nil, nil, err
	}
	return Read(ctx, bytes.NewReader(file), window)
}

func download(ctx context.Context, client *http.Client, address string) ([]byte, error) {
	if rest, ok := strings.CutPrefix(address, "webcal://"); ok {
		address = "https://" + rest
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || request.URL.Host == "" {
		return nil, errors.New("its address must start with https:// or webcal://")
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("its server answered %d", response.StatusCode)
	}
	file, err := io.ReadAll(io.LimitReader(response.Body, maxBytes+1))
	if len(file) > maxBytes {
		return nil, errors.New("it is larger than 10 MB")
	}
	return file, err
}
