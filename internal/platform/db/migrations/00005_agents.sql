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
    -- idle, working or blocked, kept in step with its runs.
    workload        TEXT NOT NULL,
    -- What a person must mend before the agent runs again.
    breakage        TEXT NOT NULL,
    paused          BOOLEAN NOT NULL,
    -- Names with spaces between them; * for every tool.
    tools           TEXT NOT NULL,
    ask_first       TEXT NOT NULL,
    fallback_provider TEXT NOT NULL,
    fallback_model    TEXT NOT NULL,
    instructions    TEXT NOT NULL
);
CREATE INDEX agents_by_workspace ON agents (workspace_id);

-- What holds for all of a workspace's agents. Without a row, nothing does.
CREATE TABLE agent_policies (
    workspace_id TEXT PRIMARY KEY REFERENCES workspaces (id),
    paused       BOOLEAN NOT NULL,
    read_phi     BOOLEAN NOT NULL,
    guidance     TEXT NOT NULL
);

CREATE TABLE project_guidance (
    project_id TEXT PRIMARY KEY REFERENCES projects (id),
    guidance   TEXT NOT NULL
);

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
    -- The run's place: a card, a channel or a page, or none for a run started on the agent's page.
    card_id             TEXT REFERENCES cards (id),
    project_id          TEXT REFERENCES projects (id),
    card_ref            TEXT,
    channel_id          TEXT,
    is_direct           BOOLEAN NOT NULL,
    page_id             TEXT,
    thread_id           TEXT,
    -- Tells places apart: the card, else the thread, else the direct message.
    place_key           TEXT,
    -- Who reads the place now.
    place_scope         TEXT NOT NULL,
    trigger_kind        TEXT NOT NULL,
    trigger_post_id     TEXT,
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
    waiting_for         TEXT NOT NULL DEFAULT '',
    awaited_file_id     TEXT,
    files_total         BIGINT NOT NULL DEFAULT 0,
    files_done          BIGINT NOT NULL DEFAULT 0,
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
CREATE INDEX runs_by_place ON runs (place_key, seq);
CREATE INDEX runs_by_page ON runs (page_id) WHERE page_id IS NOT NULL;
CREATE INDEX runs_open ON runs (workspace_id, seq) WHERE ended_at IS NULL;
CREATE INDEX runs_waiting ON runs (agent_id) WHERE state = 'waiting';
CREATE INDEX runs_deferred ON runs (awaited_file_id) WHERE awaited_file_id IS NOT NULL;
CREATE INDEX runs_by_chain ON runs (chain_id);
CREATE INDEX runs_queued ON runs (agent_id, seq) WHERE state = 'queued';
CREATE INDEX runs_leased ON runs (workspace_id, agent_id) WHERE node_id <> '';

-- Fixed when a run starts: caches and reasoning signatures match on this text.
CREATE TABLE run_prompts (
    run_id      TEXT PRIMARY KEY REFERENCES runs (id),
    system_text TEXT NOT NULL,
    tools       TEXT NOT NULL
);

CREATE TABLE run_triggers (
    run_id     TEXT NOT NULL REFERENCES runs (id),
    number     BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    author_id  TEXT NOT NULL REFERENCES members (id),
    -- The comment or message that asks, and the first of its thread.
    post_id    TEXT,
    thread_id  TEXT,
    -- The run that handed it on or scheduled it, whose sources come with it.
    from_run_id TEXT REFERENCES runs (id),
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
    -- For a model call that starts the conversation afresh, what stands for all before it.
    recap       TEXT NOT NULL,
    -- For a tool that changed something, where that is in the web app.
    path        TEXT NOT NULL,
    -- For a tool whose result the model is to look at, the file and its first page.
    picture_file_id TEXT NOT NULL,
    picture_page    BIGINT NOT NULL,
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

-- The pages that a run has read, and the projects whose guidance it has been given.
CREATE TABLE run_reads (
    subject_id TEXT NOT NULL,
    run_id     TEXT NOT NULL REFERENCES runs (id),
    -- The version of a page whose text the model knows; 0 if it knows none.
    version    BIGINT NOT NULL,
    PRIMARY KEY (subject_id, run_id)
);
CREATE INDEX run_reads_by_run ON run_reads (run_id);

-- The cards that a run has given to its own agent.
CREATE TABLE run_claims (
    card_id TEXT NOT NULL REFERENCES cards (id),
    run_id  TEXT NOT NULL REFERENCES runs (id),
    PRIMARY KEY (card_id, run_id)
);

CREATE TABLE run_imports (
    run_id  TEXT NOT NULL REFERENCES runs (id),
    file_id TEXT NOT NULL,
    folder  TEXT NOT NULL,
    title   TEXT NOT NULL,
    path    TEXT NOT NULL,
    -- The step that made it.
    number  BIGINT NOT NULL,
    PRIMARY KEY (run_id, file_id)
);

-- A step that waits for a person: a change to approve, or a question to answer.
CREATE TABLE run_waits (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    seq          BIGINT NOT NULL,
    run_id       TEXT NOT NULL REFERENCES runs (id),
    step         BIGINT NOT NULL,
    kind         TEXT NOT NULL,
    state        TEXT NOT NULL,
    person_id    TEXT NOT NULL REFERENCES members (id),
    -- The comment or message that a question was posted as.
    post_id      TEXT,
    created_at   BIGINT NOT NULL,
    -- What is asked, as JSON.
    details      TEXT NOT NULL,
    reply        TEXT NOT NULL DEFAULT ''
);
CREATE INDEX run_waits_by_run ON run_waits (run_id, seq);
CREATE INDEX run_waits_pending ON run_waits (workspace_id, seq) WHERE state = 'pending';

-- A row lasts until it comes due or is cancelled. Its place and requester are its run's.
CREATE TABLE follow_ups (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL REFERENCES workspaces (id),
    agent_id     TEXT NOT NULL REFERENCES agents (id),
    run_id       TEXT NOT NULL REFERENCES runs (id),
    due_at       BIGINT NOT NULL,
    note         TEXT NOT NULL
);
CREATE INDEX follow_ups_by_time ON follow_ups (due_at);
CREATE INDEX follow_ups_by_agent ON follow_ups (agent_id, due_at);

-- What came of a member's latest call on an agent in a comment, message or card.
CREATE TABLE receipts (
    subject_id TEXT NOT NULL,
    author_id  TEXT NOT NULL REFERENCES members (id),
    agent_id   TEXT NOT NULL REFERENCES agents (id),
    outcome    TEXT NOT NULL,
    reason     TEXT NOT NULL,
    run_id     TEXT REFERENCES runs (id),
    PRIMARY KEY (subject_id, author_id, agent_id)
);

-- The last hour of what agents have written, which is limited.
CREATE TABLE agent_writes (
    agent_id   TEXT NOT NULL REFERENCES agents (id),
    kind       TEXT NOT NULL,
    written_at BIGINT NOT NULL
);
CREATE INDEX agent_writes_in_order ON agent_writes (agent_id, kind, written_at);

CREATE TABLE agent_notes (
    id         TEXT PRIMARY KEY,
    agent_id   TEXT NOT NULL REFERENCES agents (id),
    -- A project or a person.
    about_id   TEXT NOT NULL,
    -- A reader must meet this, and also the sources of the run that wrote it.
    scope      TEXT NOT NULL,
    run_id     TEXT NOT NULL REFERENCES runs (id),
    updated_at BIGINT NOT NULL,
    body       TEXT NOT NULL
);
CREATE INDEX agent_notes_by_subject ON agent_notes (agent_id, about_id);
