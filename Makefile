VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
RELEASE = -trimpath -tags webapp -ldflags '-s -w -X github.com/deskmate/deskmate/internal/app.version=$(VERSION)'
SQLC = go run github.com/sqlc-dev/sqlc/cmd/sqlc@v1.31.1
GOLANGCI_LINT = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NODE_MODULES = web/node_modules/.package-lock.json

# Property tests are repeatable. Set another seed to explore.
export RAPID_SEED ?= 1

.PHONY: run build install web test test-go test-postgres test-web test-browser lint generate bench bench-postgres
.NOTPARALLEL:

run: build
	bin/deskmate serve

build: web
	CGO_ENABLED=0 go build $(RELEASE) -o bin/deskmate ./cmd/deskmate

install: web
	CGO_ENABLED=0 go install $(RELEASE) ./cmd/deskmate

web: $(NODE_MODULES)
	npm --prefix web run build

$(NODE_MODULES): web/package-lock.json
	npm --prefix web ci --no-audit --no-fund

test: test-go test-postgres test-web test-browser

test-go:
	DESKMATE_TEST_POSTGRES= go test ./...

USE_A_DATABASE = $(shell go list ./... | grep -v /internal/outside/)

test-postgres:
	scripts/with-postgres go test -tags postgres $(USE_A_DATABASE)

test-web: $(NODE_MODULES)
	npm --prefix web test

test-browser: build
	@if command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null; then npm --prefix web run e2e; else scripts/skip "the browser suite" Chromium; fi

lint: $(NODE_MODULES)
	$(GOLANGCI_LINT) run
	$(SQLC) diff
	npm --prefix web run lint

# Run this after changing a query, a migration or a route.
generate: $(NODE_MODULES)
	$(SQLC) generate
	go test ./internal/api -run TestTheWebAppHasTheCurrentSchema -update
	npm --prefix web run generate

bench:
	go test -p 1 -run '^$$' -bench . -benchtime 2s ./...

bench-postgres:
	POSTGRES_FSYNC=on scripts/with-postgres $(MAKE) bench
