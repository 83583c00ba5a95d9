-- name: Standing :one
SELECT m.name, m.handle, m.role, m.is_agent, m.deactivated,
       CAST(coalesce((SELECT string_agg(project_id, ' ') FROM project_members WHERE member_id = m.id), '') AS TEXT) AS project_ids,
       CAST(coalesce((SELECT string_agg(channel_id, ' ') FROM channel_members WHERE member_id = m.id), '') AS TEXT) AS channel_ids,
       CAST(coalesce((SELECT string_agg(CASE WHEN e.allowed THEN '+' ELSE '-' END || e.action, ' ') FROM role_exceptions e
           WHERE e.workspace_id = m.workspace_id AND e.role = m.role), '') AS TEXT) AS exceptions,
       EXISTS (SELECT 1 FROM agent_policies p WHERE p.workspace_id = m.workspace_id AND p.read_phi) AS reads_phi
FROM members m WHERE m.id = $1 AND m.workspace_id = $2;

-- name: StandingByToken :one
SELECT t.account_id, a.instance_admin, m.id AS member_id, m.workspace_id, m.name, m.handle, m.role,
       CAST(coalesce((SELECT string_agg(project_id, ' ') FROM project_members WHERE member_id = m.id), '') AS TEXT) AS project_ids,
       CAST(coalesce((SELECT string_agg(channel_id, ' ') FROM channel_members WHERE member_id = m.id), '') AS TEXT) AS channel_ids,
       CAST(coalesce((SELECT string_agg(CASE WHEN e.allowed THEN '+' ELSE '-' END || e.action, ' ') FROM role_exceptions e
           WHERE e.workspace_id = m.workspace_id AND e.role = m.role), '') AS TEXT) AS exceptions
FROM tokens t
JOIN accounts a ON a.id = t.account_id
LEFT JOIN members m ON m.account_id = a.id AND NOT m.deactivated AND m.workspace_id = (SELECT w.id FROM workspaces w WHERE w.slug = sqlc.arg(slug))
WHERE t.hash = sqlc.arg(hash) AND t.kind IN ('session', 'api') AND t.expires_at > sqlc.arg(now);

-- name: IsPublicChannel :one
SELECT EXISTS (SELECT 1 FROM channels WHERE id = $1 AND kind = 'public');

-- name: ProjectMemberIDs :many
SELECT member_id FROM project_members WHERE project_id = $1 ORDER BY member_id;

-- name: JoinProject :execrows
INSERT INTO project_members (project_id, member_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: LeaveProject :execrows
DELETE FROM project_members WHERE project_id = $1 AND member_id = $2;

-- name: ChannelMemberIDs :many
SELECT member_id FROM channel_members WHERE channel_id = $1 ORDER BY member_id;

-- name: JoinChannel :execrows
INSERT INTO channel_members (channel_id, member_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: LeaveChannel :execrows
DELETE FROM channel_members WHERE channel_id = $1 AND member_id = $2;

-- name: RoleExceptions :one
SELECT CAST(coalesce((SELECT string_agg(CASE WHEN e.allowed THEN '+' ELSE '-' END || e.action, ' ') FROM role_exceptions e
           WHERE e.workspace_id = $1 AND e.role = $2), '') AS TEXT);

-- name: SetRoleException :exec
INSERT INTO role_exceptions (workspace_id, role, action, allowed) VALUES ($1, $2, $3, $4)
ON CONFLICT (workspace_id, role, action) DO UPDATE SET allowed = excluded.allowed;
