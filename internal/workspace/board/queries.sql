-- name: InsertProject :execrows
INSERT INTO projects (id, workspace_id, key, name, time_zone, created_at) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT DO NOTHING;

-- name: UpdateProject :exec
UPDATE projects SET name = $2, time_zone = $3 WHERE id = $1;

-- name: Projects :many
SELECT * FROM projects WHERE workspace_id = $1;

-- name: ProjectWithColumns :many
SELECT p.id AS project_id, p.name AS project_name, p.time_zone, c.id, c.name, c.category, c.card_count
FROM projects p JOIN board_columns c ON c.project_id = p.id
WHERE p.workspace_id = $1 AND p.key = $2 ORDER BY c.position;

-- name: InsertColumn :exec
INSERT INTO board_columns (id, project_id, position, name, category) VALUES ($1, $2, $3, $4, $5);

-- name: UpdateColumn :exec
UPDATE board_columns SET name = $2, position = $3 WHERE id = $1;

-- name: DeleteColumn :exec
DELETE FROM board_columns WHERE id = $1;

-- name: ColumnHoldsCards :one
SELECT EXISTS (SELECT 1 FROM cards WHERE column_id = $1);

-- name: CountCard :exec
UPDATE board_columns SET card_count = card_count + CASE WHEN id = sqlc.arg(entered) THEN 1 ELSE -1 END
WHERE id IN (sqlc.arg(entered), sqlc.arg(exited));

-- name: NextCardNumber :one
UPDATE projects SET last_number = last_number + 1 WHERE id = $1 RETURNING last_number;

-- name: InsertCard :exec
INSERT INTO cards (id, project_id, number, column_id, archived, rank, title, priority, assignee_id, assigned_by_id,
                   created_by_id, created_at, updated_at, description_version, description)
VALUES ($1, $2, $3, $4, FALSE, $5, $6, $7, $8, $9, $10, $11, $11, 1, $12);

-- name: PlaceCard :exec
UPDATE cards SET column_id = $2, archived = $3, rank = $4, updated_at = $5 WHERE id = $1;

-- name: EditCard :exec
UPDATE cards SET title = $2, priority = $3, assignee_id = $4, assigned_by_id = $5, updated_at = $6,
                 description_version = $7, description = $8
WHERE id = $1;

-- name: Card :one
SELECT sqlc.embed(c), bc.name AS column_name, bc.category
FROM projects p JOIN cards c ON c.project_id = p.id JOIN board_columns bc ON bc.id = c.column_id
WHERE p.workspace_id = $1 AND p.key = $2 AND c.number = $3;

-- name: CardPlace :one
SELECT c.id, c.project_id, c.column_id, c.archived, c.rank
FROM projects p JOIN cards c ON c.project_id = p.id
WHERE p.workspace_id = $1 AND p.key = $2 AND c.number = $3;

-- name: RankAfter :one
SELECT rank FROM cards WHERE column_id = $1 AND archived = $2 AND rank > $3 ORDER BY rank LIMIT 1;

-- name: LastRank :one
SELECT rank FROM cards WHERE column_id = $1 AND archived = $2 ORDER BY rank DESC LIMIT 1;

-- name: CardsRankedWithin :many
SELECT id, rank FROM cards WHERE column_id = $1 AND archived = $2 AND rank > sqlc.arg(above) AND rank < sqlc.arg(below) ORDER BY rank;

-- name: SetRank :exec
UPDATE cards SET rank = $2 WHERE id = $1;

-- name: InsertComment :exec
INSERT INTO comments (id, card_id, seq, parent_id, author_id, run_id, created_at, body) VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: UpdateComment :exec
UPDATE comments SET body = $2, deleted = $3, edited_at = $4 WHERE id = $1;

-- name: Comment :one
SELECT sqlc.embed(c), m.name, m.handle, coalesce(m.is_agent, FALSE) AS is_agent
FROM comments c LEFT JOIN members m ON m.id = c.author_id
WHERE c.card_id = $1 AND c.id = $2;

-- name: CommentsAfter :many
SELECT sqlc.embed(c), m.name, m.handle, coalesce(m.is_agent, FALSE) AS is_agent
FROM comments c LEFT JOIN members m ON m.id = c.author_id
WHERE c.card_id = $1 AND c.seq > $2 ORDER BY c.seq LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: CommentsBefore :many
SELECT sqlc.embed(c), m.name, m.handle, coalesce(m.is_agent, FALSE) AS is_agent
FROM comments c LEFT JOIN members m ON m.id = c.author_id
WHERE c.card_id = $1 AND c.seq < $2 AND NOT c.deleted ORDER BY c.seq DESC LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: CommentBodiesOfRun :many
SELECT body FROM comments WHERE card_id = $1 AND run_id = CAST(sqlc.arg(run_id) AS TEXT) AND NOT deleted;

-- name: ThreadAuthors :many
SELECT DISTINCT m.id FROM comments c JOIN members m ON m.id = c.author_id
WHERE c.card_id = $1 AND (c.id = sqlc.arg(thread_id) OR c.parent_id = sqlc.arg(thread_id))
ORDER BY m.id;

-- name: InsertActivity :exec
INSERT INTO card_activity (card_id, seq, actor_id, run_id, created_at, changes) VALUES ($1, $2, $3, $4, $5, $6);

-- name: ActivityAfter :many
SELECT * FROM card_activity WHERE card_id = $1 AND seq > $2 ORDER BY seq LIMIT CAST(sqlc.arg(max_rows) AS BIGINT);

-- name: UnfinishedCardsOf :many
SELECT c.project_id, p.key, c.number FROM cards c JOIN projects p ON p.id = c.project_id JOIN board_columns bc ON bc.id = c.column_id
WHERE c.assignee_id = CAST(sqlc.arg(assignee_id) AS TEXT) AND NOT c.archived AND bc.category NOT IN ('done', 'cancelled')
ORDER BY p.key, c.number;
