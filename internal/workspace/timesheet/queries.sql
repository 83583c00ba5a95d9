-- name: InsertEntry :exec
INSERT INTO time_entries (id, card_id, member_id, day, minutes, note) VALUES ($1, $2, $3, $4, $5, $6);

-- name: DeleteEntry :one
DELETE FROM time_entries WHERE id = $1 AND member_id = $2 RETURNING *;

-- name: MinutesOnDay :one
SELECT CAST(coalesce(sum(minutes), 0) AS BIGINT) FROM time_entries WHERE member_id = $1 AND day = $2;

-- name: MinutesOnCard :one
SELECT CAST(coalesce(sum(minutes), 0) AS BIGINT) FROM time_entries WHERE card_id = $1;

-- name: EntriesBetween :many
SELECT sqlc.embed(e), c.project_id, p.key, c.number, c.title
FROM time_entries e JOIN cards c ON c.id = e.card_id JOIN projects p ON p.id = c.project_id
WHERE e.member_id = $1 AND e.day >= sqlc.arg(first_day) AND e.day < sqlc.arg(next_week) ORDER BY e.day, e.id;

-- name: State :one
SELECT state, decided_by_id, reason FROM timesheets WHERE member_id = $1 AND week = $2;

-- name: SetState :exec
INSERT INTO timesheets (member_id, week, workspace_id, state, decided_by_id, reason) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (member_id, week) DO UPDATE SET state = excluded.state, decided_by_id = excluded.decided_by_id, reason = excluded.reason;

-- name: Submitted :many
SELECT member_id, week FROM timesheets WHERE workspace_id = $1 AND state = 'submitted';
