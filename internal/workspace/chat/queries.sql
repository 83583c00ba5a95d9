-- name: InsertChannel :exec
INSERT INTO channels (id, workspace_id, kind, name, topic, created_by_id, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: UpdateChannel :exec
UPDATE channels SET name = $2, topic = $3, archived = $4 WHERE id = $1;

-- name: Channel :one
SELECT * FROM channels WHERE id = $1 AND workspace_id = $2;

-- name: ChannelsNamed :many
SELECT * FROM channels WHERE workspace_id = $1 AND kind IN ('public', 'private', 'dm') AND name = $2;

-- name: ChannelsOfMember :many
SELECT c.* FROM channel_members j JOIN channels c ON c.id = j.channel_id WHERE j.member_id = $1;

-- name: NextNumber :one
UPDATE channels SET last_number = last_number + 1 WHERE id = $1 RETURNING last_number;

-- name: Participants :many
SELECT m.id, m.name, m.handle, m.is_agent, r.muted
FROM channel_readers r JOIN members m ON m.id = r.member_id WHERE r.channel_id = $1 AND NOT m.deactivated;

-- name: AddReader :exec
INSERT INTO channel_readers (member_id, channel_id, read_number) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING;

-- name: RemoveReader :exec
DELETE FROM channel_readers WHERE member_id = $1 AND channel_id = $2;

-- name: SetReadNumber :exec
UPDATE channel_readers SET read_number = $3 WHERE member_id = $1 AND channel_id = $2;

-- name: SetMuted :exec
UPDATE channel_readers SET muted = $3 WHERE member_id = $1 AND channel_id = $2;

-- name: InsertMessage :exec
INSERT INTO messages (id, channel_id, parent_id, number, author_id, run_id, client_id, created_at, body, is_notice)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: UpdateMessage :exec
UPDATE messages SET version = $2, deleted = $3, last_reply_number = $4, reply_count = $5, last_reply_at = $6, edited_at = $7, body = $8
WHERE id = $1;

-- name: Message :one
SELECT sqlc.embed(m), a.name, a.handle, a.is_agent
FROM messages m JOIN members a ON a.id = m.author_id WHERE m.id = $1 AND m.channel_id = $2;

-- name: MessagesBetween :many
SELECT sqlc.embed(m), a.name, a.handle, a.is_agent
FROM messages m JOIN members a ON a.id = m.author_id
WHERE m.parent_id = $1 AND m.number >= sqlc.arg(first) AND m.number <= sqlc.arg(last) ORDER BY m.number;

-- name: MessageIDByClientID :one
SELECT id FROM messages WHERE author_id = $1 AND channel_id = $2 AND client_id = $3;

-- name: ThreadAuthors :many
SELECT DISTINCT author_id FROM messages WHERE id = sqlc.arg(thread_id) OR parent_id = sqlc.arg(thread_id);

-- name: InsertMention :exec
INSERT INTO message_mentions (channel_id, member_id, number, author_id) VALUES ($1, $2, $3, $4);

-- name: DeleteMentions :exec
DELETE FROM message_mentions WHERE channel_id = $1 AND number = $2;

-- name: AddReaction :execrows
INSERT INTO message_reactions (message_id, emoji, member_id, seq) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING;

-- name: RemoveReaction :execrows
DELETE FROM message_reactions WHERE message_id = $1 AND emoji = $2 AND member_id = $3;

-- name: DeleteReactions :exec
DELETE FROM message_reactions WHERE message_id = $1;

-- name: LinkCard :exec
INSERT INTO message_cards (message_id, card_id) VALUES ($1, $2);

-- name: WorkspaceSlug :one
SELECT slug FROM workspaces WHERE id = $1;
