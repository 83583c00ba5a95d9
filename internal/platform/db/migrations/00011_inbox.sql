-- +goose Up
CREATE TABLE inbox_items (
    member_id  TEXT NOT NULL REFERENCES members (id),
    seq        BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    actor_id   TEXT REFERENCES members (id),
    subject_id TEXT NOT NULL,
    -- What the subject takes its scope from, and is deleted with.
    parent_id  TEXT NOT NULL,
    scope      TEXT NOT NULL,
    is_read    BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL,
    path       TEXT NOT NULL,
    title      TEXT NOT NULL,
    excerpt    TEXT NOT NULL,
    -- 0 until an e-mail has told of it.
    mailed_at  BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (member_id, seq)
);
CREATE INDEX inbox_items_by_scope ON inbox_items (member_id, is_read, scope);
CREATE INDEX inbox_items_by_subject ON inbox_items (subject_id);
CREATE INDEX inbox_items_by_parent ON inbox_items (parent_id);
CREATE INDEX inbox_items_to_mail ON inbox_items (created_at) WHERE mailed_at = 0 AND NOT is_read;

CREATE TABLE inbox_settings (
    member_id TEXT PRIMARY KEY REFERENCES members (id),
    by_email  BOOLEAN NOT NULL
);

-- A choice for or against. Without one, people watch the cards that they made, hold or gave.
CREATE TABLE card_watchers (
    card_id   TEXT NOT NULL REFERENCES cards (id),
    member_id TEXT NOT NULL REFERENCES members (id),
    watching  BOOLEAN NOT NULL,
    PRIMARY KEY (card_id, member_id)
);
