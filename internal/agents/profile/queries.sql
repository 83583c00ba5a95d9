-- name: SaveAgent :exec
INSERT INTO agents (id, workspace_id, kind, accountable_id, max_steps, concurrent_runs, provider, model, base_url, allow_private,
                    sealed_key, key_last4, workload, breakage, paused, tools, ask_first, fallback_provider, fallback_model, instructions)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
ON CONFLICT (id) DO UPDATE SET accountable_id = excluded.accountable_id, max_steps = excluded.max_steps,
    concurrent_runs = excluded.concurrent_runs, provider = excluded.provider, model = excluded.model,
    base_url = excluded.base_url, allow_private = excluded.allow_private, sealed_key = excluded.sealed_key,
    key_last4 = excluded.key_last4, breakage = excluded.breakage, paused = excluded.paused, tools = excluded.tools,
    ask_first = excluded.ask_first, fallback_provider = excluded.fallback_provider, fallback_model = excluded.fallback_model,
    instructions = excluded.instructions;

-- name: Agent :one
SELECT * FROM agents WHERE workspace_id = $1 AND id = $2;

-- name: Agents :many
SELECT * FROM agents WHERE workspace_id = $1;

-- name: SetWorkload :execrows
UPDATE agents SET workload = $2 WHERE id = $1 AND workload <> $2;

-- name: ProviderKey :one
SELECT sealed_key, key_last4 FROM provider_keys WHERE workspace_id = $1 AND provider = $2;

-- name: SetProviderKey :exec
INSERT INTO provider_keys (workspace_id, provider, sealed_key, key_last4) VALUES ($1, $2, $3, $4)
ON CONFLICT (workspace_id, provider) DO UPDATE SET sealed_key = excluded.sealed_key, key_last4 = excluded.key_last4;

-- name: DeleteProviderKey :exec
DELETE FROM provider_keys WHERE workspace_id = $1 AND provider = $2;

-- name: HandlesAnsweredForBy :many
SELECT m.handle FROM agents a JOIN members m ON m.id = a.id WHERE a.accountable_id = $1 ORDER BY m.handle;

-- name: Policy :one
SELECT paused, read_phi, guidance FROM agent_policies WHERE workspace_id = $1;

-- name: SavePolicy :exec
INSERT INTO agent_policies (workspace_id, paused, read_phi, guidance) VALUES ($1, $2, $3, $4)
ON CONFLICT (workspace_id) DO UPDATE SET paused = excluded.paused, read_phi = excluded.read_phi, guidance = excluded.guidance;

-- name: AllPaused :one
SELECT EXISTS (SELECT 1 FROM agent_policies WHERE workspace_id = $1 AND paused);

-- name: Guidance :one
SELECT CAST(coalesce((SELECT guidance FROM project_guidance WHERE project_id = $1), '') AS TEXT);

-- name: SaveGuidance :exec
INSERT INTO project_guidance (project_id, guidance) VALUES ($1, $2) ON CONFLICT (project_id) DO UPDATE SET guidance = excluded.guidance;
