-- +goose Up
CREATE TABLE projects (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    key          TEXT NOT NULL,
    name         TEXT NOT NULL,
    time_zone    TEXT NOT NULL,
    last_number  BIGINT NOT NULL DEFAULT 0,
    created_at   BIGINT NOT NULL,
    UNIQUE (workspace_id, key)
);

CREATE TABLE project_members (
    member_id  TEXT NOT NULL REFERENCES members (id),
    project_id TEXT NOT NULL REFERENCES projects (id),
    PRIMARY KEY (member_id, project_id)
);
CREATE INDEX project_members_by_project ON project_members (project_id, member_id);

CREATE TABLE board_columns (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL REFERENCES projects (id),
    position   BIGINT NOT NULL,
    name       TEXT NOT NULL,
    category   TEXT NOT NULL,
    -- Cards that are not archived.
    card_count BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX board_columns_in_order ON board_columns (project_id, position);

CREATE TABLE cards (
    id                  TEXT PRIMARY KEY,
    project_id          TEXT NOT NULL REFERENCES projects (id),
    number              BIGINT NOT NULL,
    column_id           TEXT NOT NULL REFERENCES board_columns (id),
    archived            BOOLEAN NOT NULL,
    rank                TEXT COLLATE "binary" NOT NULL,
    title               TEXT NOT NULL,
    priority            TEXT NOT NULL,
    assignee_id         TEXT REFERENCES members (id),
    assigned_by_id      TEXT REFERENCES members (id),
    created_by_id       TEXT NOT NULL REFERENCES members (id),
    created_at          BIGINT NOT NULL,
    updated_at          BIGINT NOT NULL,
    description_version BIGINT NOT NULL,
    -- Last, so that SQLite reads a board without touching long text.
    description         TEXT NOT NULL,
    UNIQUE (project_id, number)
);
CREATE INDEX cards_in_order ON cards (column_id, archived, rank);
CREATE INDEX cards_by_assignee ON cards (assignee_id, column_id, archived, rank) WHERE assignee_id IS NOT NULL;

-- A seq is the journal's number for the change that made the row, so comments,
-- activity and runs share one order.
CREATE TABLE comments (
    id         TEXT PRIMARY KEY,
    card_id    TEXT NOT NULL REFERENCES cards (id),
    seq        BIGINT NOT NULL,
    parent_id  TEXT REFERENCES comments (id),
    -- NULL for a notice from Deskmate itself.
    author_id  TEXT REFERENCES members (id),
    run_id     TEXT,
    deleted    BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL,
    edited_at  BIGINT,
    body       TEXT NOT NULL
);
CREATE INDEX comments_in_order ON comments (card_id, seq);

CREATE TABLE card_activity (
    card_id    TEXT NOT NULL REFERENCES cards (id),
    seq        BIGINT NOT NULL,
    actor_id   TEXT NOT NULL REFERENCES members (id),
    run_id     TEXT,
    created_at BIGINT NOT NULL,
    changes    TEXT NOT NULL,
    PRIMARY KEY (card_id, seq)
);
