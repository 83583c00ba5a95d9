-- name: Insert :exec
INSERT INTO audit_log (workspace_id, id, created_at, actor_id, type, subject_id, summary) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: Before :many
SELECT * FROM audit_log WHERE workspace_id = $1 AND id < $2 ORDER BY id DESC LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);
