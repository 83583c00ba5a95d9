-- name: FinishedSince :many
SELECT CAST(done_at AS BIGINT) AS done_at, started_at, estimate FROM cards WHERE project_id = $1 AND done_at >= CAST(sqlc.arg(since) AS BIGINT);

-- name: Workload :many
SELECT c.assignee_id, count(*) AS cards, CAST(sum(c.estimate) AS BIGINT) AS points
FROM board_columns bc JOIN cards c ON c.column_id = bc.id AND c.archived = FALSE
WHERE bc.project_id = $1 AND bc.category IN ('todo', 'in_progress', 'review')
GROUP BY c.assignee_id ORDER BY count(*) DESC, c.assignee_id NULLS LAST;
