-- name: SavePage :exec
INSERT INTO pages (id, workspace_id, folder, title, title_key, is_file, owner_id, agent_id, published, visibility, project_id,
                   member_ids, holds_phi, trashed_by_id, scope, version, announced, created_at, updated_at, updated_seq,
                   made_by_id, shared_from)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22)
ON CONFLICT (id) DO UPDATE SET folder = excluded.folder, title = excluded.title, title_key = excluded.title_key,
    is_file = excluded.is_file, owner_id = excluded.owner_id, published = excluded.published, visibility = excluded.visibility,
    project_id = excluded.project_id, member_ids = excluded.member_ids, holds_phi = excluded.holds_phi,
    trashed_by_id = excluded.trashed_by_id, scope = excluded.scope, version = excluded.version, announced = excluded.announced,
    updated_at = excluded.updated_at, updated_seq = excluded.updated_seq, shared_from = excluded.shared_from;

-- name: SetFolder :exec
UPDATE pages SET folder = $2 WHERE id = $1;

-- name: DeletePage :exec
DELETE FROM pages WHERE id = $1;

-- name: Scopes :many
SELECT DISTINCT scope FROM pages WHERE workspace_id = $1;

-- name: InsertVersion :exec
INSERT INTO page_versions (page_id, version, author_id, run_id, restored_from, created_at, size, excerpt, mentions, body)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: Version :one
SELECT v.version, v.restored_from, v.created_at, v.size, v.excerpt, v.mentions, v.body, m.id, m.name, m.handle, m.is_agent
FROM page_versions v JOIN members m ON m.id = v.author_id WHERE v.page_id = $1 AND v.version = $2;

-- name: VersionsBefore :many
SELECT v.version, v.restored_from, v.created_at, v.size, m.id, m.name, m.handle, m.is_agent
FROM page_versions v JOIN members m ON m.id = v.author_id
WHERE v.page_id = $1 AND v.version < $2 AND v.version >= sqlc.arg(first)
ORDER BY v.version DESC LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: Excerpt :one
SELECT excerpt FROM page_versions WHERE page_id = $1 AND version = $2;

-- name: InsertComment :exec
INSERT INTO page_comments (id, page_id, seq, parent_id, author_id, run_id, created_at, body, is_notice)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);

-- name: UpdateComment :exec
UPDATE page_comments SET body = $2, deleted = $3, edited_at = $4 WHERE id = $1;

-- name: Comment :one
SELECT sqlc.embed(c), m.name, m.handle, m.is_agent
FROM page_comments c JOIN members m ON m.id = c.author_id WHERE c.page_id = $1 AND c.id = $2;

-- name: CommentsAfter :many
SELECT sqlc.embed(c), m.name, m.handle, m.is_agent
FROM page_comments c JOIN members m ON m.id = c.author_id
WHERE c.page_id = $1 AND c.seq > $2 ORDER BY c.seq LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: ThreadAuthors :many
SELECT DISTINCT author_id FROM page_comments WHERE id = sqlc.arg(thread_id) OR parent_id = sqlc.arg(thread_id) ORDER BY author_id;

-- name: LatestComments :many
SELECT sqlc.embed(c), m.name, m.handle, m.is_agent FROM page_comments c JOIN members m ON m.id = c.author_id
WHERE c.page_id = $1 AND NOT c.deleted AND CAST(sqlc.arg(thread_id) AS TEXT) IN ('', c.id, c.parent_id)
ORDER BY c.seq DESC LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);
