-- +goose Up
-- The one row exists once the instance has been set up.
CREATE TABLE instance (
    id         BIGINT PRIMARY KEY CHECK (id = 1),
    created_at BIGINT NOT NULL
);

CREATE TABLE accounts (
    id             TEXT PRIMARY KEY,
    email          TEXT NOT NULL UNIQUE,
    password_hash  TEXT NOT NULL,
    instance_admin BOOLEAN NOT NULL,
    created_at     BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    id         TEXT NOT NULL,
    account_id TEXT NOT NULL REFERENCES accounts (id),
    kind       TEXT NOT NULL,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_account ON tokens (account_id);

CREATE TABLE workspaces (
    id         TEXT PRIMARY KEY,
    slug       TEXT NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE members (
    id            TEXT PRIMARY KEY,
    workspace_id  TEXT NOT NULL REFERENCES workspaces (id),
    account_id    TEXT REFERENCES accounts (id),
    is_agent      BOOLEAN NOT NULL,
    role          TEXT NOT NULL,
    handle        TEXT NOT NULL,
    name          TEXT NOT NULL,
    title         TEXT NOT NULL,
    time_zone     TEXT NOT NULL,
    deactivated   BOOLEAN NOT NULL DEFAULT FALSE,
    photo_version BIGINT NOT NULL DEFAULT 0,
    created_at    BIGINT NOT NULL,
    UNIQUE (workspace_id, handle),
    UNIQUE (account_id, workspace_id),
    -- An agent has no account, so it can never sign in.
    CHECK (is_agent = (account_id IS NULL))
);

CREATE TABLE member_photos (
    member_id  TEXT PRIMARY KEY REFERENCES members (id),
    media_type TEXT NOT NULL,
    image      BYTEA NOT NULL
);

CREATE TABLE invites (
    id            TEXT PRIMARY KEY,
    workspace_id  TEXT NOT NULL REFERENCES workspaces (id),
    token_hash    TEXT NOT NULL UNIQUE,
    email         TEXT NOT NULL,
    role          TEXT NOT NULL,
    invited_by_id TEXT NOT NULL REFERENCES members (id),
    expires_at    BIGINT NOT NULL,
    UNIQUE (workspace_id, email)
);

-- Where a workspace departs from what a role usually allows people.
CREATE TABLE role_exceptions (
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    role         TEXT NOT NULL,
    action       TEXT NOT NULL,
    allowed      BOOLEAN NOT NULL,
    PRIMARY KEY (workspace_id, role, action)
);

CREATE TABLE audit_log (
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    -- It starts with the time.
    id           TEXT COLLATE "binary" NOT NULL,
    created_at   BIGINT NOT NULL,
    actor_id     TEXT NOT NULL REFERENCES members (id),
    type         TEXT NOT NULL,
    subject_id   TEXT NOT NULL,
    summary      TEXT NOT NULL,
    PRIMARY KEY (workspace_id, id)
);
