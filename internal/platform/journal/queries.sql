-- name: LockHead :one
INSERT INTO journal_heads (workspace_id, seq) VALUES ($1, 0)
ON CONFLICT (workspace_id) DO UPDATE SET seq = journal_heads.seq
RETURNING seq;

-- name: SetHead :exec
UPDATE journal_heads SET seq = $2 WHERE workspace_id = $1;

-- name: Head :one
SELECT CAST(coalesce(max(seq), 0) AS BIGINT) FROM journal_heads WHERE workspace_id = $1;

-- name: Workspaces :many
SELECT workspace_id FROM journal_heads;

-- name: EntriesAfter :many
SELECT * FROM journal WHERE workspace_id = $1 AND seq > $2
ORDER BY seq LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: HasAfter :one
SELECT EXISTS (SELECT 1 FROM journal WHERE workspace_id = $1 AND seq > $2
    AND (type = $3 OR rights_of = sqlc.arg(member_id) OR rights_of = sqlc.arg(everyone)));

-- name: Erase :exec
UPDATE journal SET thing = '', diff = '', replaced = '', erasable = FALSE WHERE subject_id = $1 AND erasable;

-- name: DeleteOldest :execrows
DELETE FROM journal
WHERE journal.workspace_id = sqlc.arg(workspace_id) AND journal.created_at < sqlc.arg(before)
  AND journal.seq < CAST(sqlc.arg(max_rows) AS BIGINT) + (SELECT min(oldest.seq) FROM journal oldest WHERE oldest.workspace_id = sqlc.arg(workspace_id));
