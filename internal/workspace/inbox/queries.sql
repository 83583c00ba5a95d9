-- name: Insert :exec
INSERT INTO inbox_items (member_id, seq, kind, actor_id, subject_id, parent_id, scope, created_at, path, title, excerpt)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11);

-- name: Counts :many
SELECT scope, is_read, count(*) AS items FROM inbox_items WHERE member_id = $1 GROUP BY is_read, scope;

-- name: SetRead :one
UPDATE inbox_items SET is_read = $3 WHERE member_id = $1 AND seq = $2 RETURNING scope;

-- name: ReadAll :exec
UPDATE inbox_items SET is_read = TRUE WHERE member_id = $1 AND NOT is_read AND seq <= $2;

-- name: Rescope :many
UPDATE inbox_items SET scope = sqlc.arg(scope)
WHERE (subject_id = sqlc.arg(id) OR parent_id = sqlc.arg(id)) AND scope <> sqlc.arg(scope) RETURNING member_id;

-- name: Reword :many
UPDATE inbox_items SET excerpt = $2 WHERE subject_id = $1 AND excerpt <> $2 RETURNING member_id;

-- name: Retitle :many
UPDATE inbox_items SET title = sqlc.arg(after) WHERE parent_id = sqlc.arg(id) AND title = sqlc.arg(before) RETURNING member_id;

-- name: Remove :many
DELETE FROM inbox_items WHERE subject_id = sqlc.arg(id) OR parent_id = sqlc.arg(id) RETURNING member_id;

-- name: WatchChoices :many
SELECT member_id, watching FROM card_watchers WHERE card_id = $1;

-- name: SetWatching :exec
INSERT INTO card_watchers (card_id, member_id, watching) VALUES ($1, $2, $3)
ON CONFLICT (card_id, member_id) DO UPDATE SET watching = excluded.watching;

-- name: DeclinesMail :one
SELECT EXISTS (SELECT 1 FROM inbox_settings WHERE member_id = $1 AND NOT by_email);

-- name: SetByEmail :exec
INSERT INTO inbox_settings (member_id, by_email) VALUES ($1, $2) ON CONFLICT (member_id) DO UPDATE SET by_email = excluded.by_email;

-- name: MailRecipients :many
SELECT m.id, m.workspace_id, a.email, w.slug, w.name AS workspace_name
FROM members m JOIN accounts a ON a.id = m.account_id JOIN workspaces w ON w.id = m.workspace_id
WHERE m.id IN (SELECT i.member_id FROM inbox_items i
        WHERE i.mailed_at = 0 AND NOT i.is_read AND i.created_at > sqlc.arg(since) AND i.created_at <= sqlc.arg(until))
    AND m.id NOT IN (SELECT s.member_id FROM inbox_settings s WHERE NOT s.by_email)
ORDER BY m.id;

-- name: MarkMailed :many
UPDATE inbox_items SET mailed_at = $2 WHERE member_id = $1 AND mailed_at = 0 AND NOT is_read AND created_at > sqlc.arg(since)
RETURNING seq, kind, scope, path;

-- name: UnmarkMailed :exec
UPDATE inbox_items SET mailed_at = 0 WHERE member_id = $1 AND mailed_at = $2;

-- name: RemoveFor :exec
DELETE FROM inbox_items WHERE member_id = $1 AND subject_id = $2;
