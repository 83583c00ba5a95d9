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
                   created_by_id, created_at, updated_at, description_version, description,
                   labels, due_on, estimate, sprint_id, parent, blockers, blocked, started_at, done_at)
VALUES ($1, $2, $3, $4, FALSE, $5, $6, $7, $8, $9, $10, $11, $11, 1, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21);

-- name: PlaceCard :exec
UPDATE cards SET column_id = $2, archived = $3, rank = $4, updated_at = $5, started_at = $6, done_at = $7 WHERE id = $1;

-- name: EditCard :exec
UPDATE cards SET title = $2, priority = $3, assignee_id = $4, assigned_by_id = $5, updated_at = $6,
                 description_version = $7, description = $8, labels = $9, due_on = $10, estimate = $11,
                 sprint_id = $12, parent = $13, blockers = $14, blocked = $15
WHERE id = $1;

-- name: Card :one
SELECT sqlc.embed(c), bc.name AS column_name, bc.category
FROM projects p JOIN cards c ON c.project_id = p.id JOIN board_columns bc ON bc.id = c.column_id
WHERE p.workspace_id = $1 AND p.key = $2 AND c.number = $3;

-- name: CardPlace :one
SELECT c.id, c.project_id, c.column_id, c.archived, c.rank
FROM projects p JOIN cards c ON c.project_id = p.id
WHERE p.workspace_id = $1 AND p.key = $2 AND c.number = $3;

-- name: CardLinks :one
SELECT parent, blockers FROM cards WHERE project_id = $1 AND number = $2;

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
UPDATE comments SET body = $2, deleted = $3, edited_at = $4, reactions = CASE WHEN $3 THEN '' ELSE reactions END WHERE id = $1;

-- name: SetCardReactions :exec
UPDATE cards SET reactions = $2 WHERE id = $1;

-- name: SetCommentReactions :exec
UPDATE comments SET reactions = $2 WHERE id = $1;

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

-- name: RefAfterTransfer :one
SELECT p.key, c.number FROM old_card_refs o JOIN cards c ON c.id = o.card_id JOIN projects p ON p.id = c.project_id
WHERE o.workspace_id = $1 AND o.ref = $2;

-- name: KeepOldRef :exec
INSERT INTO old_card_refs (workspace_id, ref, card_id) VALUES ($1, $2, $3);

-- name: SetCardProject :exec
UPDATE cards SET project_id = $2, number = $3 WHERE id = $1;

-- name: IsLinkedTo :one
SELECT EXISTS (SELECT 1 FROM cards child WHERE child.project_id = sqlc.arg(project_id) AND child.parent = CAST(sqlc.arg(ref) AS TEXT)
    UNION ALL SELECT 1 FROM cards waiting WHERE waiting.project_id = sqlc.arg(project_id) AND waiting.blockers <> ''
        AND replace(waiting.blockers, CAST(sqlc.arg(item) AS TEXT), '') <> waiting.blockers);

-- name: CardsBlockedBy :many
SELECT number FROM cards WHERE project_id = $1 AND blockers <> '' AND replace(blockers, CAST(sqlc.arg(item) AS TEXT), '') <> blockers;

-- name: Labels :many
SELECT name FROM labels WHERE project_id = $1;

-- name: KeepLabel :one
INSERT INTO labels (project_id, folded, name) VALUES ($1, $2, $3)
ON CONFLICT (project_id, folded) DO UPDATE SET name = labels.name RETURNING name;

-- name: Sprint :one
SELECT * FROM sprints WHERE project_id = $1 AND id = $2;

-- name: Sprints :many
SELECT * FROM sprints WHERE project_id = $1;

-- name: SaveSprint :exec
INSERT INTO sprints (id, project_id, name, starts_on, ends_on) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (id) DO UPDATE SET name = excluded.name, starts_on = excluded.starts_on, ends_on = excluded.ends_on;

-- name: DeleteSprint :exec
DELETE FROM sprints WHERE id = $1;

-- name: CardsInSprint :many
SELECT number FROM cards WHERE sprint_id = CAST(sqlc.arg(sprint_id) AS TEXT);

-- name: SprintTotals :many
SELECT bc.category, count(*) AS cards, CAST(sum(c.estimate) AS BIGINT) AS points
FROM cards c JOIN board_columns bc ON bc.id = c.column_id
WHERE c.sprint_id = CAST(sqlc.arg(sprint_id) AS TEXT) AND NOT c.archived AND bc.category <> 'cancelled' GROUP BY bc.category;

-- name: Views :many
SELECT * FROM saved_views WHERE project_id = $1;

-- name: InsertView :exec
INSERT INTO saved_views (id, project_id, created_by_id, name, layout, query) VALUES ($1, $2, $3, $4, $5, $6);

-- name: DeleteView :one
DELETE FROM saved_views WHERE project_id = $1 AND id = $2 RETURNING *;
