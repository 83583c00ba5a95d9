-- name: Put :exec
INSERT INTO search_documents (subject_id, workspace_id, parent_id, kind, scope, stale_at, path, label, title, body)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (subject_id) DO UPDATE SET parent_id = excluded.parent_id, scope = excluded.scope, stale_at = excluded.stale_at,
    deleted = FALSE, path = excluded.path, label = excluded.label, title = excluded.title, body = excluded.body;

-- name: Rescope :exec
UPDATE search_documents SET scope = sqlc.arg(scope), stale_at = sqlc.arg(stale_at)
WHERE (subject_id = sqlc.arg(id) OR parent_id = sqlc.arg(id)) AND scope <> sqlc.arg(scope);

-- name: MarkDeleted :exec
UPDATE search_documents SET deleted = TRUE, label = '', title = '', body = '', stale_at = sqlc.arg(stale_at)
WHERE subject_id = sqlc.arg(id) OR parent_id = sqlc.arg(id);

-- name: StaleWorkspaces :many
SELECT DISTINCT workspace_id FROM search_documents WHERE stale_at > 0;

-- name: SetEntry :exec
UPDATE search_documents SET entry = $2, stale_at = 0 WHERE subject_id = $1;

-- name: Delete :exec
DELETE FROM search_documents WHERE subject_id = $1;

-- name: Stale :many
SELECT subject_id FROM search_documents WHERE workspace_id = $1 AND stale_at > 0
ORDER BY stale_at LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: Document :one
SELECT * FROM search_documents WHERE subject_id = $1;

-- name: StaleAt :one
SELECT stale_at FROM search_documents WHERE subject_id = $1;
