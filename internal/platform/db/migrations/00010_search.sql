-- +goose Up
-- What can be found. The index over it differs by database; see the groundwork.
CREATE TABLE search_documents (
    subject_id   TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    -- What the subject takes its scope from, and is deleted with.
    parent_id    TEXT,
    kind         TEXT NOT NULL,
    scope        TEXT NOT NULL,
    -- Its row in search_index, or 0.
    entry        BIGINT NOT NULL DEFAULT 0,
    -- The seq of a change that the index has yet to take in, or 0.
    stale_at     BIGINT NOT NULL,
    deleted      BOOLEAN NOT NULL DEFAULT FALSE,
    path         TEXT NOT NULL,
    label        TEXT NOT NULL,
    title        TEXT NOT NULL,
    body         TEXT NOT NULL
);
CREATE INDEX search_documents_by_entry ON search_documents (entry) WHERE entry > 0;
CREATE INDEX search_documents_by_parent ON search_documents (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX search_documents_stale ON search_documents (workspace_id, stale_at) WHERE stale_at > 0;
