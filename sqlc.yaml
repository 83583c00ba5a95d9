# One set of queries serves both databases; docs/architecture.md has the rules.
version: "2"
overrides:
  go:
    overrides:
      - { db_type: text, nullable: true, go_type: { type: string, pointer: true } }
      - { db_type: pg_catalog.int8, nullable: true, go_type: { type: int64, pointer: true } }
sql:
  - &package
    engine: postgresql
    schema: internal/platform/db/migrations
    queries: internal/platform/journal/queries.sql
    gen:
      go: &go
        package: store
        out: internal/platform/journal/store
        omit_unused_structs: true
        omit_sqlc_version: true
        emit_empty_slices: true
        output_db_file_name: db.gen.go
        output_models_file_name: models.gen.go
        output_files_suffix: .gen
  - <<: *package
    queries: internal/access/queries.sql
    gen: { go: { <<: *go, out: internal/access/store } }
  - <<: *package
    queries: internal/workspace/people/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/people/store } }
  - <<: *package
    queries: internal/workspace/board/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/board/store } }
  - <<: *package
    queries: internal/agents/profile/queries.sql
    gen: { go: { <<: *go, out: internal/agents/profile/store } }
  - <<: *package
    queries: internal/agents/run/queries.sql
    gen: { go: { <<: *go, out: internal/agents/run/store } }
  - <<: *package
    queries: internal/agents/notes/queries.sql
    gen: { go: { <<: *go, out: internal/agents/notes/store } }
  - <<: *package
    queries: internal/api/queries.sql
    gen: { go: { <<: *go, out: internal/api/store } }
  - <<: *package
    queries: internal/workspace/chat/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/chat/store } }
  - <<: *package
    queries: internal/workspace/wiki/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/wiki/store } }
  - <<: *package
    queries: internal/workspace/files/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/files/store } }
  - <<: *package
    queries: internal/workspace/search/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/search/store } }
  - <<: *package
    queries: internal/workspace/inbox/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/inbox/store } }
  - <<: *package
    queries: internal/workspace/audit/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/audit/store } }
  - <<: *package
    queries: internal/workspace/timesheet/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/timesheet/store } }
  - <<: *package
    queries: internal/workspace/report/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/report/store } }
  - <<: *package
    queries: internal/workspace/calendar/queries.sql
    gen: { go: { <<: *go, out: internal/workspace/calendar/store } }
