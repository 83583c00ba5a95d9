-- +goose Up
CREATE TABLE channels (
    id            TEXT PRIMARY KEY,
    workspace_id  TEXT NOT NULL REFERENCES workspaces (id),
    kind          TEXT NOT NULL,
    -- For a direct message, its two members' ids in order, with a space between.
    name          TEXT NOT NULL,
    topic         TEXT NOT NULL,
    last_number   BIGINT NOT NULL DEFAULT 0,
    created_by_id TEXT NOT NULL REFERENCES members (id),
    created_at    BIGINT NOT NULL,
    archived      BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX channels_by_name ON channels (workspace_id, kind, name);

CREATE TABLE channel_members (
    member_id  TEXT NOT NULL REFERENCES members (id),
    channel_id TEXT NOT NULL REFERENCES channels (id),
    PRIMARY KEY (member_id, channel_id)
);
CREATE INDEX channel_members_by_channel ON channel_members (channel_id, member_id);

-- One row for each member of a channel or a direct message.
CREATE TABLE channel_readers (
    member_id   TEXT NOT NULL REFERENCES members (id),
    channel_id  TEXT NOT NULL REFERENCES channels (id),
    read_number BIGINT NOT NULL,
    muted       BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (member_id, channel_id)
);
CREATE INDEX channel_readers_by_channel ON channel_readers (channel_id, member_id);
