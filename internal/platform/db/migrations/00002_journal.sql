-- Times are milliseconds since 1970, here and in every other table.

-- +goose Up
-- A workspace's row is its write lock. The empty id stands for the instance.
CREATE TABLE journal_heads (
    workspace_id TEXT PRIMARY KEY,
    seq          BIGINT NOT NULL
);

CREATE TABLE journal (
    workspace_id TEXT NOT NULL,
    seq          BIGINT NOT NULL,
    created_at   BIGINT NOT NULL,
    type         TEXT NOT NULL,
    subject_id   TEXT NOT NULL,
    scope        TEXT NOT NULL,
    actor_id     TEXT NOT NULL,
    requester_id TEXT NOT NULL,
    run_id       TEXT NOT NULL,
    rights_of    TEXT NOT NULL,
    erasable     BOOLEAN NOT NULL,
    diff         TEXT NOT NULL,
    thing        TEXT NOT NULL,
    replaced     TEXT NOT NULL,
    PRIMARY KEY (workspace_id, seq)
);
CREATE INDEX journal_erasable ON journal (subject_id) WHERE erasable;

CREATE TABLE idempotency_keys (
    caller_id    TEXT NOT NULL,
    key          TEXT NOT NULL,
    request_hash TEXT NOT NULL,
    sealed_reply TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    PRIMARY KEY (caller_id, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
