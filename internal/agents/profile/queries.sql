-- name: SaveAgent :exec
INSERT INTO agents (id, workspace_id, kind, accountable_id, max_steps, concurrent_runs, provider, model, base_url,
                    allow_private, sealed_key, key_last4, working, breakage, instructions)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
ON CONFLICT (id) DO UPDATE SET accountable_id = excluded.accountable_id, max_steps = excluded.max_steps,
    concurrent_runs = excluded.concurrent_runs, provider = excluded.provider, model = excluded.model,
    base_url = excluded.base_url, allow_private = excluded.allow_private, sealed_key = excluded.sealed_key,
    key_last4 = excluded.key_last4, working = excluded.working, breakage = excluded.breakage, instructions = excluded.instructions;

-- name: Agent :one
SELECT * FROM agents WHERE workspace_id = $1 AND id = $2;

-- name: Agents :many
SELECT * FROM agents WHERE workspace_id = $1;

-- name: SetWorking :execrows
UPDATE agents SET working = $2 WHERE id = $1 AND working <> $2;

-- name: ProviderKey :one
SELECT sealed_key, key_last4 FROM provider_keys WHERE workspace_id = $1 AND provider = $2;

-- name: SetProviderKey :exec
INSERT INTO provider_keys (workspace_id, provider, sealed_key, key_last4) VALUES ($1, $2, $3, $4)
ON CONFLICT (workspace_id, provider) DO UPDATE SET sealed_key = excluded.sealed_key, key_last4 = excluded.key_last4;

-- name: DeleteProviderKey :exec
DELETE FROM provider_keys WHERE workspace_id = $1 AND provider = $2;

-- name: HandlesAnsweredForBy :many
SELECT m.handle FROM agents a JOIN members m ON m.id = a.id WHERE a.accountable_id = $1 ORDER BY m.handle;
