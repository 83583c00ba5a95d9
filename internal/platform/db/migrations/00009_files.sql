-- +goose Up
CREATE TABLE files (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    uploader_id  TEXT NOT NULL REFERENCES members (id),
    name         TEXT NOT NULL,
    media_type   TEXT NOT NULL,
    size         BIGINT NOT NULL,
    created_at   BIGINT NOT NULL,
    scope        TEXT NOT NULL,
    -- The upload whose content this is: its own id, unless it is a copy.
    blob_id      TEXT NOT NULL,
    -- The card, message or page that holds it; NULL until it is attached.
    parent_id    TEXT,
    parent_path  TEXT NOT NULL DEFAULT '',
    parent_label TEXT NOT NULL DEFAULT '',
    attached_seq BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX files_by_blob ON files (blob_id);
CREATE INDEX files_by_parent ON files (parent_id, attached_seq);

CREATE TABLE file_texts (
    file_id      TEXT PRIMARY KEY REFERENCES files (id) ON DELETE CASCADE,
    status       TEXT NOT NULL DEFAULT 'pending',
    -- How often extraction has begun. It also fences the writes of an older attempt.
    attempts     BIGINT NOT NULL DEFAULT 0,
    leased_until BIGINT NOT NULL DEFAULT 0,
    reason       TEXT NOT NULL DEFAULT '',
    truncated    BOOLEAN NOT NULL DEFAULT FALSE,
    body         TEXT NOT NULL DEFAULT ''
);
CREATE INDEX file_texts_pending ON file_texts (file_id) WHERE status = 'pending';

-- Blobs that no file owns: uploads under way, and files that were removed.
CREATE TABLE loose_blobs (
    file_id      TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    delete_at    BIGINT NOT NULL
);
