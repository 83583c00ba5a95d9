-- +goose Up
CREATE TABLE channels (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL REFERENCES workspaces (id)
);

CREATE TABLE channel_members (
    member_id  TEXT NOT NULL REFERENCES members (id),
    channel_id TEXT NOT NULL REFERENCES channels (id),
    PRIMARY KEY (member_id, channel_id)
);
CREATE INDEX channel_members_by_channel ON channel_members (channel_id, member_id);
