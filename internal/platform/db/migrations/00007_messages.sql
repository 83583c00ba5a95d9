-- +goose Up
-- Messages are numbered from 1 within their parent, without gaps, and a deleted one
-- keeps its number. So a page is a range, and an unread count is a subtraction.
CREATE TABLE messages (
    id                TEXT PRIMARY KEY,
    channel_id        TEXT NOT NULL REFERENCES channels (id),
    -- The channel, or for a reply the first message of its thread.
    parent_id         TEXT NOT NULL,
    number            BIGINT NOT NULL,
    author_id         TEXT NOT NULL REFERENCES members (id),
    run_id            TEXT,
    client_id         TEXT,
    -- Deskmate itself says it, about the agent that stands as its author.
    is_notice         BOOLEAN NOT NULL DEFAULT FALSE,
    version           BIGINT NOT NULL DEFAULT 1,
    deleted           BOOLEAN NOT NULL DEFAULT FALSE,
    last_reply_number BIGINT NOT NULL DEFAULT 0,
    reply_count       BIGINT NOT NULL DEFAULT 0,
    last_reply_at     BIGINT,
    created_at        BIGINT NOT NULL,
    edited_at         BIGINT,
    body              TEXT NOT NULL,
    UNIQUE (parent_id, number)
);
CREATE INDEX messages_deleted ON messages (parent_id, deleted, number) WHERE deleted;
CREATE UNIQUE INDEX messages_by_client_id ON messages (author_id, channel_id, client_id) WHERE client_id IS NOT NULL;

-- Whom the messages outside threads mention. The empty member_id stands for @all.
CREATE TABLE message_mentions (
    channel_id TEXT NOT NULL REFERENCES channels (id),
    member_id  TEXT NOT NULL,
    number     BIGINT NOT NULL,
    author_id  TEXT NOT NULL,
    PRIMARY KEY (channel_id, member_id, number)
);
CREATE INDEX message_mentions_by_message ON message_mentions (channel_id, number);

CREATE TABLE message_reactions (
    message_id TEXT NOT NULL REFERENCES messages (id),
    emoji      TEXT NOT NULL,
    member_id  TEXT NOT NULL REFERENCES members (id),
    seq        BIGINT NOT NULL,
    PRIMARY KEY (message_id, emoji, member_id)
);

CREATE TABLE message_cards (
    message_id TEXT NOT NULL REFERENCES messages (id),
    card_id    TEXT NOT NULL REFERENCES cards (id),
    PRIMARY KEY (message_id, card_id)
);
