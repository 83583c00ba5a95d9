-- +goose Up
-- An all-day event runs from one midnight in UTC to another, wherever it is seen.
CREATE TABLE calendar_events (
    id        TEXT PRIMARY KEY,
    member_id TEXT NOT NULL REFERENCES members (id),
    title     TEXT NOT NULL,
    all_day   BOOLEAN NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL
);
CREATE INDEX calendar_events_by_member ON calendar_events (member_id, ends_at);

CREATE TABLE calendar_feeds (
    id          TEXT PRIMARY KEY,
    member_id   TEXT NOT NULL REFERENCES members (id),
    name        TEXT NOT NULL,
    -- A feed's address is its password.
    sealed_url  TEXT NOT NULL,
    checked_at  BIGINT NOT NULL,
    problem     TEXT NOT NULL,
    -- JSON, with recurrence already worked out.
    occurrences TEXT NOT NULL
);
CREATE INDEX calendar_feeds_by_member ON calendar_feeds (member_id);

CREATE TABLE daily_notes (
    member_id TEXT NOT NULL REFERENCES members (id),
    day       TEXT COLLATE "binary" NOT NULL,
    version   BIGINT NOT NULL,
    body      TEXT NOT NULL,
    PRIMARY KEY (member_id, day)
);
