-- name: SaveNote :exec
INSERT INTO agent_notes (id, agent_id, about_id, scope, run_id, updated_at, body) VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT (id) DO UPDATE SET updated_at = excluded.updated_at, body = excluded.body;

-- name: DeleteNote :exec
DELETE FROM agent_notes WHERE id = $1;

-- name: Notes :many
SELECT sqlc.embed(n), r.sources, CAST(coalesce(p.key, '@' || m.handle) AS TEXT) AS about
FROM agent_notes n JOIN runs r ON r.id = n.run_id
LEFT JOIN projects p ON p.id = n.about_id LEFT JOIN members m ON m.id = n.about_id
WHERE r.workspace_id = $1 AND n.agent_id = $2 ORDER BY n.id;
