-- name: InsertRun :exec
INSERT INTO runs (id, workspace_id, seq, agent_id, requester_id, card_id, project_id, card_ref, trigger_kind, trigger_comment_id,
                  chain_id, depth, state, sources, provider, model, created_at, goal)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 'queued', $13, $14, $15, $16, $17);

-- name: SaveRun :exec
UPDATE runs SET state = $2, node_id = $3, lease_epoch = $4, sources = $5, activity = $6, provider = $7, model = $8,
    model_calls = $9, tool_calls = $10, input_tokens = $11, cached_input_tokens = $12, cache_write_tokens = $13,
    output_tokens = $14, usage_known = $15, started_at = $16, ended_at = $17, reason_code = $18, reason = $19, answer = $20
WHERE id = $1;

-- name: Run :one
SELECT sqlc.embed(r), a.accountable_id FROM runs r JOIN agents a ON a.id = r.agent_id
WHERE r.workspace_id = $1 AND r.id = $2;

-- name: OpenRunsOnCard :many
SELECT id, requester_id, trigger_kind FROM runs
WHERE card_id = CAST(sqlc.arg(card_id) AS TEXT) AND agent_id = sqlc.arg(agent_id) AND ended_at IS NULL ORDER BY seq;

-- name: HasWorkedOnCard :one
SELECT EXISTS (SELECT 1 FROM runs WHERE card_id = CAST(sqlc.arg(card_id) AS TEXT) AND agent_id = sqlc.arg(agent_id) AND model_calls > 0);

-- name: RunsOnCard :many
SELECT * FROM runs WHERE card_id = CAST(sqlc.arg(card_id) AS TEXT) AND seq > sqlc.arg(after)
ORDER BY seq LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: HandOffCounts :one
SELECT (SELECT count(*) FROM runs chained WHERE chained.chain_id = sqlc.arg(chain_id)) AS in_chain,
       (SELECT count(*) FROM runs here WHERE here.card_id = CAST(sqlc.arg(card_id) AS TEXT)
          AND here.depth > 0 AND here.created_at > sqlc.arg(since)) AS in_place;

-- name: StopChain :execrows
UPDATE runs SET chain_stopped = TRUE WHERE id = $1 AND NOT chain_stopped;

-- name: AgentsWithQueuedRuns :many
SELECT DISTINCT workspace_id, agent_id FROM runs WHERE state = 'queued';

-- name: CountLeased :one
SELECT count(*) FROM runs WHERE workspace_id = $1 AND agent_id = $2 AND node_id <> '';

-- name: NextToClaim :one
SELECT r.id FROM runs r
WHERE r.agent_id = sqlc.arg(agent_id) AND r.state = 'queued'
  AND NOT EXISTS (SELECT 1 FROM runs busy WHERE busy.card_id = r.card_id AND busy.agent_id = r.agent_id AND busy.node_id <> '')
ORDER BY r.seq LIMIT 1;

-- name: LeasedRuns :many
SELECT id, workspace_id, node_id, lease_epoch FROM runs WHERE node_id <> '';

-- name: KeepNodeAlive :exec
INSERT INTO nodes (id, name, alive_until) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until;

-- name: DeleteDeadNodes :exec
DELETE FROM nodes WHERE alive_until <= sqlc.arg(now);

-- name: LiveNodes :many
SELECT id FROM nodes WHERE alive_until > sqlc.arg(now);

-- name: InsertPrompt :exec
INSERT INTO run_prompts (run_id, system_text) VALUES ($1, $2);

-- name: Prompt :one
SELECT system_text FROM run_prompts WHERE run_id = $1;

-- name: InsertTrigger :exec
INSERT INTO run_triggers (run_id, number, kind, author_id, comment_id, chain_id, depth, text)
VALUES ($1, (SELECT count(*) + 1 FROM run_triggers earlier WHERE earlier.run_id = $1), $2, $3, $4, $5, $6, $7);

-- name: Triggers :many
SELECT * FROM run_triggers WHERE run_id = $1 ORDER BY number;

-- name: UnheardTriggers :many
SELECT * FROM run_triggers WHERE run_id = $1 AND NOT heard ORDER BY number;

-- name: HearTriggers :exec
UPDATE run_triggers SET heard = TRUE WHERE run_id = $1;

-- name: SaveStep :exec
INSERT INTO run_steps (run_id, number, kind, state, tool, call_id, started_at, duration_ms, usage, summary, request, result)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
ON CONFLICT (run_id, number) DO UPDATE SET state = excluded.state, started_at = excluded.started_at, duration_ms = excluded.duration_ms,
    usage = excluded.usage, summary = excluded.summary, request = excluded.request, result = excluded.result;

-- name: CutOffOpenStep :execrows
UPDATE run_steps SET state = 'failed', summary = 'Cut off', duration_ms = CAST(sqlc.arg(now) AS BIGINT) - started_at
WHERE run_id = sqlc.arg(run_id) AND state = 'running';

-- name: StepsAfter :many
SELECT * FROM run_steps WHERE run_id = $1 AND number > $2 ORDER BY number;

-- name: SaveRunCard :exec
INSERT INTO run_cards (run_id, card_id, project_id, card_ref, description_version) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (run_id, card_id) DO UPDATE SET description_version = excluded.description_version;

-- name: RunCard :one
SELECT * FROM run_cards WHERE run_id = $1 AND card_id = $2;

-- name: RunCards :many
SELECT * FROM run_cards WHERE run_id = $1 ORDER BY card_id;

-- name: LiveWork :many
SELECT sqlc.embed(rc), r.agent_id, r.card_id AS place_id, r.activity, r.started_at
FROM runs r JOIN run_cards rc ON rc.run_id = r.id
WHERE r.workspace_id = $1 AND r.node_id <> '' AND r.state = 'running';

-- name: DeleteNodesNamed :exec
DELETE FROM nodes WHERE name = $1;

-- name: OpenRunsFor :many
SELECT id FROM runs WHERE workspace_id = $1 AND requester_id = $2 AND ended_at IS NULL;

-- name: OpenRunsTouching :many
SELECT id FROM runs WHERE card_id = CAST(sqlc.arg(card_id) AS TEXT) AND ended_at IS NULL;
