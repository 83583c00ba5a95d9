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

CREATE TABLE sprints (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL REFERENCES projects (id),
    name       TEXT NOT NULL,
    starts_on  TEXT NOT NULL,
    ends_on    TEXT NOT NULL
);
CREATE INDEX sprints_by_project ON sprints (project_id);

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
    -- Labels and blockers have a line break before and after each item.
    labels              TEXT NOT NULL,
    blockers            TEXT NOT NULL,
    blocked             BOOLEAN NOT NULL,
    -- The reference of a card in the same project, as each blocker is.
    parent              TEXT,
    due_on              TEXT COLLATE "binary",
    estimate            BIGINT NOT NULL,
    sprint_id           TEXT REFERENCES sprints (id),
    started_at          BIGINT,
    done_at             BIGINT,
    -- JSON, or empty.
    reactions           TEXT NOT NULL DEFAULT '',
    -- Last, so that SQLite reads a board without touching long text.
    description         TEXT NOT NULL,
    UNIQUE (project_id, number)
);
CREATE INDEX cards_in_order ON cards (column_id, archived, rank);
CREATE INDEX cards_by_sprint ON cards (sprint_id) WHERE sprint_id IS NOT NULL;
CREATE INDEX cards_by_parent ON cards (parent) WHERE parent IS NOT NULL;
CREATE INDEX cards_with_blockers ON cards (project_id) WHERE blockers <> '';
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
    reactions  TEXT NOT NULL DEFAULT '',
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

CREATE TABLE old_card_refs (
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    ref          TEXT NOT NULL,
    card_id      TEXT NOT NULL REFERENCES cards (id),
    PRIMARY KEY (workspace_id, ref)
);

CREATE TABLE labels (
    project_id TEXT NOT NULL REFERENCES projects (id),
    folded     TEXT NOT NULL,
    name       TEXT NOT NULL,
    PRIMARY KEY (project_id, folded)
);

CREATE TABLE saved_views (
    id            TEXT PRIMARY KEY,
    project_id    TEXT NOT NULL REFERENCES projects (id),
    created_by_id TEXT NOT NULL REFERENCES members (id),
    name          TEXT NOT NULL,
    layout        TEXT NOT NULL,
    query         TEXT NOT NULL
);
CREATE INDEX saved_views_by_project ON saved_views (project_id);

CREATE TABLE time_entries (
    id        TEXT PRIMARY KEY,
    card_id   TEXT NOT NULL REFERENCES cards (id),
    member_id TEXT NOT NULL REFERENCES members (id),
    day       TEXT COLLATE "binary" NOT NULL,
    minutes   BIGINT NOT NULL,
    note      TEXT NOT NULL
);
CREATE INDEX time_entries_by_member ON time_entries (member_id, day);
CREATE INDEX time_entries_by_card ON time_entries (card_id);

-- A week with no row is open.
CREATE TABLE timesheets (
    member_id     TEXT NOT NULL REFERENCES members (id),
    week          TEXT NOT NULL,
    workspace_id  TEXT NOT NULL REFERENCES workspaces (id),
    state         TEXT NOT NULL,
    decided_by_id TEXT REFERENCES members (id),
    reason        TEXT NOT NULL,
    PRIMARY KEY (member_id, week)
);
CREATE INDEX timesheets_submitted ON timesheets (workspace_id) WHERE state = 'submitted';
