VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
GO_BUILD = -trimpath -tags webapp -ldflags '-s -w -X github.com/deskmate/deskmate/internal/app.version=$(VERSION)'

.PHONY: run build install web

run: build
	bin/deskmate serve

build: web
	CGO_ENABLED=0 go build $(GO_BUILD) -o bin/deskmate ./cmd/deskmate

install: web
	CGO_ENABLED=0 go install $(GO_BUILD) ./cmd/deskmate

web: web/node_modules/.package-lock.json
	npm --prefix web run build

web/node_modules/.package-lock.json: web/package-lock.json
	npm --prefix web ci
