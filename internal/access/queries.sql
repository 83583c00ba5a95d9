-- name: Standing :one
SELECT m.name, m.handle, m.role, m.is_agent,
       CAST(coalesce((SELECT string_agg(project_id, ' ') FROM project_members WHERE member_id = m.id), '') AS TEXT) AS project_ids
FROM members m WHERE m.id = $1 AND m.workspace_id = $2;

-- name: StandingByToken :one
SELECT t.account_id, a.instance_admin, m.id AS member_id, m.workspace_id, m.name, m.handle, m.role,
       CAST(coalesce((SELECT string_agg(project_id, ' ') FROM project_members WHERE member_id = m.id), '') AS TEXT) AS project_ids
FROM tokens t
JOIN accounts a ON a.id = t.account_id
LEFT JOIN members m ON m.account_id = a.id AND m.workspace_id = (SELECT w.id FROM workspaces w WHERE w.slug = sqlc.arg(slug))
WHERE t.hash = sqlc.arg(hash) AND t.kind <> 'link' AND t.expires_at > sqlc.arg(now);

-- name: PeopleInProject :many
SELECT m.id, m.role,
       CAST(coalesce((SELECT string_agg(own.project_id, ' ') FROM project_members own WHERE own.member_id = m.id), '') AS TEXT) AS project_ids
FROM project_members pm JOIN members m ON m.id = pm.member_id
WHERE pm.project_id = $1 AND NOT m.is_agent;

-- name: ProjectMemberIDs :many
SELECT member_id FROM project_members WHERE project_id = $1 ORDER BY member_id;

-- name: JoinProject :execrows
INSERT INTO project_members (project_id, member_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: LeaveProject :execrows
DELETE FROM project_members WHERE project_id = $1 AND member_id = $2;
