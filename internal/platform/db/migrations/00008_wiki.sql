-- +goose Up
-- A page's text is in its versions, so that no list touches it.
CREATE TABLE pages (
    id            TEXT PRIMARY KEY,
    workspace_id  TEXT NOT NULL REFERENCES workspaces (id),
    -- A path such as "Engineering/Runbooks". A folder is no more than its pages.
    folder        TEXT NOT NULL,
    title         TEXT NOT NULL,
    -- The title in lower case, then the id.
    title_key     TEXT COLLATE "binary" NOT NULL,
    is_file       BOOLEAN NOT NULL,
    owner_id      TEXT NOT NULL REFERENCES members (id),
    -- The agent that made it for its owner, if one did.
    agent_id      TEXT REFERENCES members (id),
    published     BOOLEAN NOT NULL,
    visibility    TEXT NOT NULL,
    project_id    TEXT REFERENCES projects (id),
    -- Those it is shared with by name, with spaces between them.
    member_ids    TEXT NOT NULL,
    holds_phi     BOOLEAN NOT NULL,
    trashed_by_id TEXT REFERENCES members (id),
    -- Who sees it, kept here so that lists can filter by it.
    scope         TEXT NOT NULL,
    version       BIGINT NOT NULL,
    made_by_id    TEXT NOT NULL REFERENCES members (id),
    -- The last version saved as a draft. Those before it are for its maker alone.
    shared_from   BIGINT NOT NULL,
    -- The mentions that it last held while published.
    announced     TEXT NOT NULL,
    created_at    BIGINT NOT NULL,
    updated_at    BIGINT NOT NULL,
    updated_seq   BIGINT NOT NULL
);
CREATE INDEX pages_by_title ON pages (workspace_id, title_key);
CREATE INDEX pages_by_folder ON pages (workspace_id, folder, title_key);
CREATE INDEX pages_by_change ON pages (workspace_id, updated_seq);
CREATE INDEX pages_by_scope ON pages (workspace_id, scope);

CREATE TABLE page_versions (
    page_id       TEXT NOT NULL REFERENCES pages (id) ON DELETE CASCADE,
    version       BIGINT NOT NULL,
    author_id     TEXT NOT NULL REFERENCES members (id),
    run_id        TEXT,
    restored_from BIGINT,
    created_at    BIGINT NOT NULL,
    size          BIGINT NOT NULL,
    excerpt       TEXT NOT NULL,
    mentions      TEXT NOT NULL,
    -- Last, so that SQLite reads a history without touching long text.
    body          TEXT NOT NULL,
    PRIMARY KEY (page_id, version)
);

CREATE TABLE page_comments (
    id         TEXT PRIMARY KEY,
    page_id    TEXT NOT NULL REFERENCES pages (id) ON DELETE CASCADE,
    seq        BIGINT NOT NULL,
    parent_id  TEXT REFERENCES page_comments (id),
    author_id  TEXT NOT NULL REFERENCES members (id),
    run_id     TEXT,
    -- Deskmate itself says it, about the agent that stands as its author.
    is_notice  BOOLEAN NOT NULL,
    deleted    BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL,
    edited_at  BIGINT,
    body       TEXT NOT NULL
);
CREATE INDEX page_comments_in_order ON page_comments (page_id, seq);
CREATE INDEX page_comments_by_thread ON page_comments (parent_id) WHERE parent_id IS NOT NULL;
