-- +goose Up
CREATE TABLE agents (
    id              TEXT PRIMARY KEY REFERENCES members (id),
    workspace_id    TEXT NOT NULL REFERENCES workspaces (id),
    kind            TEXT NOT NULL,
    accountable_id  TEXT NOT NULL REFERENCES members (id),
    max_steps       BIGINT NOT NULL,
    concurrent_runs BIGINT NOT NULL,
    provider        TEXT NOT NULL,
    model           TEXT NOT NULL,
    base_url        TEXT NOT NULL,
    -- True when an instance administrator saved base_url.
    allow_private   BOOLEAN NOT NULL,
    sealed_key      TEXT NOT NULL,
    key_last4       TEXT NOT NULL,
    working         BOOLEAN NOT NULL,
    -- What a person must mend before the agent runs again.
    breakage        TEXT NOT NULL,
    instructions    TEXT NOT NULL
);
CREATE INDEX agents_by_workspace ON agents (workspace_id);

CREATE TABLE provider_keys (
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    provider     TEXT NOT NULL,
    sealed_key   TEXT NOT NULL,
    key_last4    TEXT NOT NULL,
    PRIMARY KEY (workspace_id, provider)
);

-- A node's runs are its own until alive_until passes.
CREATE TABLE nodes (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    alive_until BIGINT NOT NULL
);

CREATE TABLE runs (
    id                  TEXT PRIMARY KEY,
    workspace_id        TEXT NOT NULL REFERENCES workspaces (id),
    seq                 BIGINT NOT NULL,
    agent_id            TEXT NOT NULL REFERENCES agents (id),
    requester_id        TEXT NOT NULL REFERENCES members (id),
    -- The run's place. NULL for a run started on the agent's page.
    card_id             TEXT REFERENCES cards (id),
    project_id          TEXT REFERENCES projects (id),
    card_ref            TEXT,
    trigger_kind        TEXT NOT NULL,
    trigger_comment_id  TEXT REFERENCES comments (id),
    -- The first run of the request that led here, and the hand-offs since.
    chain_id            TEXT NOT NULL,
    depth               BIGINT NOT NULL,
    chain_stopped       BOOLEAN NOT NULL DEFAULT FALSE,
    state               TEXT NOT NULL,
    node_id             TEXT NOT NULL DEFAULT '',
    -- Rises whenever the run changes hands or ends; a write names the epoch it expects.
    lease_epoch         BIGINT NOT NULL DEFAULT 0,
    sources             TEXT NOT NULL,
    activity            TEXT NOT NULL DEFAULT '',
    provider            TEXT NOT NULL,
    model               TEXT NOT NULL,
    model_calls         BIGINT NOT NULL DEFAULT 0,
    tool_calls          BIGINT NOT NULL DEFAULT 0,
    input_tokens        BIGINT NOT NULL DEFAULT 0,
    cached_input_tokens BIGINT NOT NULL DEFAULT 0,
    cache_write_tokens  BIGINT NOT NULL DEFAULT 0,
    output_tokens       BIGINT NOT NULL DEFAULT 0,
    usage_known         BOOLEAN NOT NULL DEFAULT TRUE,
    created_at          BIGINT NOT NULL,
    started_at          BIGINT,
    ended_at            BIGINT,
    reason_code         TEXT NOT NULL DEFAULT '',
    reason              TEXT NOT NULL DEFAULT '',
    goal                TEXT NOT NULL,
    answer              TEXT NOT NULL DEFAULT ''
);
CREATE INDEX runs_by_workspace ON runs (workspace_id, seq);
CREATE INDEX runs_by_agent ON runs (agent_id, seq);
CREATE INDEX runs_by_card ON runs (card_id, seq);
CREATE INDEX runs_by_chain ON runs (chain_id);
CREATE INDEX runs_queued ON runs (agent_id, seq) WHERE state = 'queued';
CREATE INDEX runs_leased ON runs (workspace_id, agent_id) WHERE node_id <> '';

-- Fixed when a run starts: caches and reasoning signatures match on this text.
CREATE TABLE run_prompts (
    run_id      TEXT PRIMARY KEY REFERENCES runs (id),
    system_text TEXT NOT NULL
);

CREATE TABLE run_triggers (
    run_id     TEXT NOT NULL REFERENCES runs (id),
    number     BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    author_id  TEXT NOT NULL REFERENCES members (id),
    comment_id TEXT REFERENCES comments (id),
    chain_id   TEXT NOT NULL,
    depth      BIGINT NOT NULL,
    -- True once a model call has carried it.
    heard      BOOLEAN NOT NULL DEFAULT FALSE,
    -- The goal of a run that it starts.
    text       TEXT NOT NULL,
    PRIMARY KEY (run_id, number)
);

-- The steps are both the record and the conversation.
CREATE TABLE run_steps (
    run_id      TEXT NOT NULL REFERENCES runs (id),
    number      BIGINT NOT NULL,
    kind        TEXT NOT NULL,
    state       TEXT NOT NULL,
    tool        TEXT NOT NULL,
    call_id     TEXT NOT NULL,
    started_at  BIGINT NOT NULL,
    duration_ms BIGINT NOT NULL,
    -- JSON, or empty where the provider reported none.
    usage       TEXT NOT NULL,
    summary     TEXT NOT NULL,
    -- For a model call, what was added to the conversation; for a tool, its arguments.
    request     TEXT NOT NULL,
    -- For a model call, its turn as JSON; for a tool, its output.
    result      TEXT NOT NULL,
    PRIMARY KEY (run_id, number)
);

-- The cards that a run has looked at, which glow while it is live.
CREATE TABLE run_cards (
    run_id              TEXT NOT NULL REFERENCES runs (id),
    card_id             TEXT NOT NULL REFERENCES cards (id),
    project_id          TEXT NOT NULL REFERENCES projects (id),
    card_ref            TEXT NOT NULL,
    -- The description that the model has read; 0 if it has read none.
    description_version BIGINT NOT NULL,
    PRIMARY KEY (run_id, card_id)
);
