-- name: InsertRun :exec
INSERT INTO runs (id, workspace_id, seq, agent_id, requester_id, card_id, project_id, card_ref, channel_id, is_direct, page_id,
                  thread_id, place_key, place_scope, trigger_kind, trigger_post_id, chain_id, depth, state, sources, provider,
                  model, created_at, goal)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, 'queued', $19, $20, $21, $22, $23);

-- name: SaveRun :exec
UPDATE runs SET state = $2, node_id = $3, lease_epoch = $4, sources = $5, activity = $6, provider = $7, model = $8,
    model_calls = $9, tool_calls = $10, input_tokens = $11, cached_input_tokens = $12, cache_write_tokens = $13,
    output_tokens = $14, usage_known = $15, started_at = $16, ended_at = $17, reason_code = $18, reason = $19, answer = $20,
    waiting_for = $21, awaited_file_id = $22, files_total = $23, files_done = $24
WHERE id = $1;

-- name: Run :one
SELECT sqlc.embed(r), a.accountable_id, w.slug FROM runs r JOIN agents a ON a.id = r.agent_id JOIN workspaces w ON w.id = r.workspace_id
WHERE r.workspace_id = $1 AND r.id = $2;

-- name: OpenRunsInPlace :many
SELECT r.id, r.requester_id, r.trigger_kind, r.waiting_for
FROM runs r WHERE r.place_key = CAST(sqlc.arg(place_key) AS TEXT) AND r.agent_id = sqlc.arg(agent_id) AND r.ended_at IS NULL ORDER BY r.seq;

-- name: OpenRuns :many
SELECT * FROM runs WHERE workspace_id = $1 AND ended_at IS NULL AND seq > $2 ORDER BY seq;

-- name: HasWorkedOnCard :one
SELECT EXISTS (SELECT 1 FROM runs WHERE card_id = CAST(sqlc.arg(card_id) AS TEXT) AND agent_id = sqlc.arg(agent_id) AND model_calls > 0);

-- name: RunsOnCard :many
SELECT * FROM runs WHERE card_id = CAST(sqlc.arg(card_id) AS TEXT) AND seq > sqlc.arg(after)
ORDER BY seq LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: HandOffCounts :one
SELECT (SELECT count(*) FROM runs chained WHERE chained.chain_id = sqlc.arg(chain_id)) AS in_chain,
       (SELECT count(*) FROM runs here WHERE here.place_key = CAST(sqlc.arg(place_key) AS TEXT)
          AND here.depth > 0 AND here.created_at > sqlc.arg(since)) AS in_place;

-- name: StopChain :execrows
UPDATE runs SET chain_stopped = TRUE WHERE id = $1 AND NOT chain_stopped;

-- name: AgentsWithQueuedRuns :many
SELECT DISTINCT workspace_id, agent_id FROM runs WHERE state = 'queued';

-- name: CountLeased :one
SELECT count(*) FROM runs WHERE workspace_id = $1 AND agent_id = $2 AND node_id <> '';

-- name: HasWaitingRun :one
SELECT EXISTS (SELECT 1 FROM runs WHERE agent_id = $1 AND state = 'waiting');

-- name: NextToClaim :one
SELECT r.id FROM runs r
WHERE r.agent_id = sqlc.arg(agent_id) AND r.state = 'queued'
  AND NOT EXISTS (SELECT 1 FROM runs busy WHERE busy.place_key = r.place_key AND busy.agent_id = r.agent_id AND busy.node_id <> '')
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
INSERT INTO run_prompts (run_id, system_text, tools) VALUES ($1, $2, $3);

-- name: Prompt :one
SELECT system_text, tools FROM run_prompts WHERE run_id = $1;

-- name: InsertTrigger :exec
INSERT INTO run_triggers (run_id, number, kind, author_id, post_id, thread_id, from_run_id, chain_id, depth, text)
VALUES ($1, (SELECT count(*) + 1 FROM run_triggers earlier WHERE earlier.run_id = $1), $2, $3, $4, $5, $6, $7, $8, $9);

-- name: Triggers :many
SELECT * FROM run_triggers WHERE run_id = $1 ORDER BY number;

-- name: UnheardTriggers :many
SELECT * FROM run_triggers WHERE run_id = $1 AND NOT heard ORDER BY number;

-- name: HearTriggers :exec
UPDATE run_triggers SET heard = TRUE WHERE run_id = $1;

-- name: SaveStep :exec
INSERT INTO run_steps (run_id, number, kind, state, tool, call_id, started_at, duration_ms, usage, summary, request, result,
                       recap, path, picture_file_id, picture_page)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
ON CONFLICT (run_id, number) DO UPDATE SET state = excluded.state, started_at = excluded.started_at, duration_ms = excluded.duration_ms,
    usage = excluded.usage, summary = excluded.summary, request = excluded.request, result = excluded.result,
    recap = excluded.recap, path = excluded.path, picture_file_id = excluded.picture_file_id, picture_page = excluded.picture_page;

-- name: CutOffOpenStep :execrows
UPDATE run_steps SET state = 'failed', summary = 'Cut off', duration_ms = CAST(sqlc.arg(now) AS BIGINT) - started_at
WHERE run_id = sqlc.arg(run_id) AND state = 'running';

-- name: DropWaitingStep :exec
UPDATE run_steps SET state = 'failed', summary = 'Not done' WHERE run_id = $1 AND state = 'waiting';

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
SELECT id FROM runs WHERE workspace_id = $1 AND CAST(sqlc.arg(member_id) AS TEXT) IN (requester_id, agent_id) AND ended_at IS NULL ORDER BY seq;

-- name: OpenRunsTouching :many
SELECT id FROM runs WHERE card_id = CAST(sqlc.arg(card_id) AS TEXT) AND ended_at IS NULL;

-- name: RunsAwaitingFile :many
SELECT id FROM runs WHERE awaited_file_id = $1;

-- name: SaveRead :exec
INSERT INTO run_reads (subject_id, run_id, version) VALUES ($1, $2, $3)
ON CONFLICT (subject_id, run_id) DO UPDATE SET version = excluded.version WHERE excluded.version > run_reads.version;

-- name: VersionRead :one
SELECT CAST(coalesce((SELECT version FROM run_reads WHERE subject_id = $1 AND run_id = $2), 0) AS BIGINT);

-- name: InheritReads :exec
INSERT INTO run_reads (subject_id, run_id, version)
SELECT earlier.subject_id, CAST(sqlc.arg(run_id) AS TEXT), 0 FROM run_reads earlier WHERE earlier.run_id = sqlc.arg(from_run_id)
ON CONFLICT DO NOTHING;

-- name: RescopePlace :exec
UPDATE runs SET place_scope = $2 WHERE page_id = $1;

-- name: NarrowReaders :exec
UPDATE runs SET sources = sources || ' ' || CAST(sqlc.arg(scope) AS TEXT)
WHERE id IN (SELECT run_id FROM run_reads WHERE subject_id = sqlc.arg(subject_id));

-- name: InsertImport :execrows
INSERT INTO run_imports (run_id, file_id, folder, title, path, number) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING;

-- name: Imports :many
SELECT * FROM run_imports WHERE run_id = $1 ORDER BY folder, number;

-- name: InsertWait :exec
INSERT INTO run_waits (id, workspace_id, seq, run_id, step, kind, state, person_id, post_id, created_at, details)
VALUES ($1, $2, $3, $4, $5, $6, 'pending', $7, $8, $9, $10);

-- name: CloseWait :exec
UPDATE run_waits SET state = $2, reply = $3 WHERE id = $1;

-- name: Wait :one
SELECT * FROM run_waits WHERE workspace_id = $1 AND kind = $2 AND id = $3;

-- name: LatestWait :one
SELECT * FROM run_waits WHERE run_id = $1 AND step = $2 ORDER BY seq DESC LIMIT 1;

-- name: PendingWaits :many
SELECT sqlc.embed(w), sqlc.embed(r) FROM run_waits w JOIN runs r ON r.id = w.run_id
WHERE w.workspace_id = $1 AND w.state = 'pending' AND w.kind = $2 AND w.seq > $3 ORDER BY w.seq;

-- name: QuestionsTo :many
SELECT sqlc.embed(w), sqlc.embed(r) FROM run_waits w JOIN runs r ON r.id = w.run_id
WHERE w.workspace_id = $1 AND w.state = 'pending' AND w.kind = 'answer' AND w.person_id = $2 AND r.agent_id = $3 ORDER BY w.seq;

-- name: InsertFollowUp :exec
INSERT INTO follow_ups (id, workspace_id, agent_id, run_id, due_at, note) VALUES ($1, $2, $3, $4, $5, $6);

-- name: FollowUps :many
SELECT * FROM follow_ups WHERE workspace_id = $1 AND agent_id = $2 ORDER BY due_at, id;

-- name: FollowUpsOfCardWork :many
SELECT f.* FROM follow_ups f JOIN runs r ON r.id = f.run_id
WHERE f.agent_id = sqlc.arg(agent_id) AND r.card_id = CAST(sqlc.arg(card_id) AS TEXT)
  AND EXISTS (SELECT 1 FROM runs origin JOIN run_triggers t ON t.run_id = origin.id
              WHERE origin.chain_id = r.chain_id AND origin.agent_id = r.agent_id AND origin.card_id = r.card_id
                AND t.kind IN ('assigned', 'moved'));

-- name: DueFollowUps :many
SELECT * FROM follow_ups WHERE due_at <= $1 ORDER BY due_at, id;

-- name: DeleteFollowUp :execrows
DELETE FROM follow_ups WHERE id = $1;

-- name: DeleteFollowUpsOf :exec
DELETE FROM follow_ups WHERE EXISTS (SELECT 1 FROM runs r
    WHERE r.id = follow_ups.run_id AND CAST(sqlc.arg(subject_id) AS TEXT) IN (r.requester_id, r.agent_id, r.card_id));

-- name: SaveReceipt :exec
INSERT INTO receipts (subject_id, author_id, agent_id, outcome, reason, run_id) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (subject_id, author_id, agent_id) DO UPDATE SET outcome = excluded.outcome, reason = excluded.reason, run_id = excluded.run_id;

-- name: Receipts :many
SELECT subject_id, agent_id, outcome, reason, run_id FROM receipts WHERE subject_id = $1 AND author_id = $2 ORDER BY agent_id;

-- name: ForgetWrites :exec
DELETE FROM agent_writes WHERE agent_id = $1 AND kind = $2 AND written_at <= $3;

-- name: CountWrites :one
SELECT count(*) FROM agent_writes WHERE agent_id = $1 AND kind = $2;

-- name: InsertWrite :exec
INSERT INTO agent_writes (agent_id, kind, written_at) VALUES ($1, $2, $3);

-- name: InsertClaim :exec
INSERT INTO run_claims (card_id, run_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: OpenRunsThatClaimed :many
SELECT r.id FROM run_claims c JOIN runs r ON r.id = c.run_id WHERE c.card_id = $1 AND r.agent_id = $2 AND r.ended_at IS NULL ORDER BY r.seq;
