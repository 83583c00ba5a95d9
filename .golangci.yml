version: "2"
run:
  build-tags: [postgres]
linters:
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nilerr, nolintlint, revive, rowserrcheck, unconvert, unparam]
  settings:
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
        - name: context-as-argument
        - name: error-return
        - name: indent-error-flow
        - name: unused-parameter
    staticcheck:
      # The harness reads as the tests' own vocabulary.
      dot-import-whitelist: [github.com/deskmate/deskmate/internal/app/apptest]
    # Imports point down the list in docs/architecture.md.
    depguard:
      rules:
        app:
          files: ["**/internal/app/**", "!$test"]
          deny:
            - pkg: github.com/deskmate/deskmate/internal/cli
        api:
          files: ["**/internal/api/**", "!$test"]
          deny:
            - pkg: github.com/deskmate/deskmate/internal/cli
            - pkg: github.com/deskmate/deskmate/internal/app
        agents:
          files: ["**/internal/agents/**", "!$test"]
          deny:
            - pkg: github.com/deskmate/deskmate/internal/cli
            - pkg: github.com/deskmate/deskmate/internal/app
            - pkg: github.com/deskmate/deskmate/internal/api
        workspace:
          files: ["**/internal/workspace/**", "!$test"]
          deny:
            - pkg: github.com/deskmate/deskmate/internal/cli
            - pkg: github.com/deskmate/deskmate/internal/app
            - pkg: github.com/deskmate/deskmate/internal/api
            - pkg: github.com/deskmate/deskmate/internal/agents
        access:
          files: ["**/internal/access/**", "!$test"]
          deny:
            - pkg: github.com/deskmate/deskmate/internal/cli
            - pkg: github.com/deskmate/deskmate/internal/app
            - pkg: github.com/deskmate/deskmate/internal/api
            - pkg: github.com/deskmate/deskmate/internal/agents
            - pkg: github.com/deskmate/deskmate/internal/workspace
        outside:
          files: ["**/internal/outside/**", "!$test"]
          deny:
            - pkg: github.com/deskmate/deskmate/internal/cli
            - pkg: github.com/deskmate/deskmate/internal/app
            - pkg: github.com/deskmate/deskmate/internal/api
            - pkg: github.com/deskmate/deskmate/internal/agents
            - pkg: github.com/deskmate/deskmate/internal/workspace
            - pkg: github.com/deskmate/deskmate/internal/access
        platform:
          files: ["**/internal/platform/**", "!$test"]
          deny:
            - pkg: github.com/deskmate/deskmate/internal/cli
            - pkg: github.com/deskmate/deskmate/internal/app
            - pkg: github.com/deskmate/deskmate/internal/api
            - pkg: github.com/deskmate/deskmate/internal/agents
            - pkg: github.com/deskmate/deskmate/internal/workspace
            - pkg: github.com/deskmate/deskmate/internal/access
            - pkg: github.com/deskmate/deskmate/internal/outside
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
