-- name: SaveEvent :exec
INSERT INTO calendar_events (id, member_id, title, all_day, starts_at, ends_at) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (id) DO UPDATE SET title = excluded.title, all_day = excluded.all_day, starts_at = excluded.starts_at, ends_at = excluded.ends_at;

-- name: Event :one
SELECT * FROM calendar_events WHERE member_id = $1 AND id = $2;

-- name: DeleteEvent :one
DELETE FROM calendar_events WHERE member_id = $1 AND id = $2 RETURNING *;

-- name: EventsBetween :many
SELECT * FROM calendar_events WHERE member_id = $1 AND ends_at >= sqlc.arg(since) AND starts_at < sqlc.arg(until);

-- name: Feeds :many
SELECT * FROM calendar_feeds WHERE member_id = $1 ORDER BY id;

-- name: InsertFeed :exec
INSERT INTO calendar_feeds (id, member_id, name, sealed_url, checked_at, problem, occurrences) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: UpdateFeed :exec
UPDATE calendar_feeds SET checked_at = $2, problem = $3, occurrences = $4 WHERE id = $1;

-- name: DeleteFeed :one
DELETE FROM calendar_feeds WHERE member_id = $1 AND id = $2 RETURNING *;

-- name: Note :one
SELECT version, body FROM daily_notes WHERE member_id = $1 AND day = $2;

-- name: SaveNote :exec
INSERT INTO daily_notes (member_id, day, version, body) VALUES ($1, $2, $3, $4)
ON CONFLICT (member_id, day) DO UPDATE SET version = excluded.version, body = excluded.body;

-- name: DaysWithNotes :many
SELECT day FROM daily_notes WHERE member_id = $1 AND day >= sqlc.arg(first_day) AND day <= sqlc.arg(last_day) AND body <> '' ORDER BY day;
