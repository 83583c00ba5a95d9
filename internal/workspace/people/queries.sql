-- name: IsSetUp :one
SELECT EXISTS (SELECT 1 FROM instance);

-- name: ClaimInstance :execrows
INSERT INTO instance (id, created_at) VALUES (1, $1) ON CONFLICT DO NOTHING;

-- name: InsertWorkspace :execrows
INSERT INTO workspaces (id, slug, name, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING;

-- name: Workspace :one
SELECT id, name, slug FROM workspaces WHERE id = $1;

-- name: WorkspacesOf :many
SELECT w.id, w.name, w.slug FROM members m JOIN workspaces w ON w.id = m.workspace_id
WHERE m.account_id = CAST(sqlc.arg(account_id) AS TEXT) AND NOT m.deactivated ORDER BY m.created_at, w.id;

-- name: InsertAccount :execrows
INSERT INTO accounts (id, email, password_hash, instance_admin, created_at) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT DO NOTHING;

-- name: AccountByEmail :one
SELECT * FROM accounts WHERE email = $1;

-- name: AccountByToken :one
SELECT a.* FROM tokens t JOIN accounts a ON a.id = t.account_id
WHERE t.hash = $1 AND t.kind IN ('session', 'api') AND t.expires_at > sqlc.arg(now);

-- name: SetPassword :exec
UPDATE accounts SET password_hash = $2 WHERE id = $1;

-- name: InsertToken :exec
INSERT INTO tokens (hash, id, account_id, kind, name, created_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: SpendToken :one
DELETE FROM tokens WHERE hash = $1 AND kind = $2 AND expires_at > sqlc.arg(now) RETURNING account_id;

-- name: DeleteToken :exec
DELETE FROM tokens WHERE hash = $1;

-- name: DeleteOtherSessions :exec
DELETE FROM tokens WHERE account_id = $1 AND kind <> 'api' AND hash <> $2;

-- name: APITokens :many
SELECT id, name, created_at FROM tokens WHERE account_id = $1 AND kind = 'api';

-- name: DeleteAPIToken :execrows
DELETE FROM tokens WHERE account_id = $1 AND id = $2 AND kind = 'api';

-- name: DeleteExpiredTokens :exec
DELETE FROM tokens WHERE expires_at <= sqlc.arg(now);

-- name: InsertMember :exec
INSERT INTO members (id, workspace_id, account_id, is_agent, role, handle, name, title, time_zone, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: UpdateMember :exec
UPDATE members SET role = $2, handle = $3, name = $4, title = $5, time_zone = $6, photo_version = $7, deactivated = $8 WHERE id = $1;

-- name: Member :one
SELECT sqlc.embed(m), a.email FROM members m LEFT JOIN accounts a ON a.id = m.account_id
WHERE m.workspace_id = $1 AND m.id = $2;

-- name: Members :many
SELECT sqlc.embed(m), a.email FROM members m LEFT JOIN accounts a ON a.id = m.account_id
WHERE m.workspace_id = $1;

-- name: MemberIDByHandle :one
SELECT id FROM members WHERE workspace_id = $1 AND handle = $2;

-- name: CountOwners :one
SELECT count(*) FROM members WHERE workspace_id = $1 AND role = 'owner' AND NOT deactivated;

-- name: IsMemberByEmail :one
SELECT EXISTS (SELECT 1 FROM accounts a JOIN members m ON m.account_id = a.id WHERE m.workspace_id = $1 AND a.email = $2);

-- name: SetPhoto :exec
INSERT INTO member_photos (member_id, media_type, image) VALUES ($1, $2, $3)
ON CONFLICT (member_id) DO UPDATE SET media_type = excluded.media_type, image = excluded.image;

-- name: DeletePhoto :exec
DELETE FROM member_photos WHERE member_id = $1;

-- name: Photo :one
SELECT media_type, image FROM member_photos WHERE member_id = $1;

-- name: ReplaceInvite :exec
INSERT INTO invites (id, workspace_id, token_hash, email, role, invited_by_id, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT (workspace_id, email) DO UPDATE SET id = excluded.id, token_hash = excluded.token_hash, role = excluded.role,
    invited_by_id = excluded.invited_by_id, expires_at = excluded.expires_at;

-- name: OpenInvites :many
SELECT * FROM invites WHERE workspace_id = $1 AND expires_at > sqlc.arg(now);

-- name: InviteByToken :one
SELECT * FROM invites WHERE token_hash = $1 AND expires_at > sqlc.arg(now);

-- name: DeleteInvite :one
DELETE FROM invites WHERE workspace_id = $1 AND id = $2 RETURNING *;

-- name: MembershipsOf :many
SELECT * FROM members WHERE account_id = CAST(sqlc.arg(account_id) AS TEXT) ORDER BY created_at, id;

-- name: TokenName :one
SELECT name FROM tokens WHERE hash = $1 AND kind = $2;

-- name: DeleteTokensOf :exec
DELETE FROM tokens WHERE account_id = $1;

-- name: IsInstanceAdmin :one
SELECT a.instance_admin FROM members m JOIN accounts a ON a.id = m.account_id WHERE m.id = $1;

-- name: DeleteTokensOfHomeless :exec
DELETE FROM tokens WHERE tokens.account_id = (SELECT m.account_id FROM members m WHERE m.id = sqlc.arg(member_id))
  AND NOT EXISTS (SELECT 1 FROM members other WHERE other.account_id = tokens.account_id AND NOT other.deactivated);

-- name: AllWorkspaces :many
SELECT w.id, w.name, w.slug,
       (SELECT count(*) FROM members m WHERE m.workspace_id = w.id AND NOT m.is_agent AND NOT m.deactivated) AS people,
       (SELECT count(*) FROM members m WHERE m.workspace_id = w.id AND m.is_agent) AS agents
FROM workspaces w;

-- name: AllAccounts :many
SELECT id, email, instance_admin FROM accounts;

-- name: SetInstanceAdmin :one
UPDATE accounts SET instance_admin = $2 WHERE id = $1 RETURNING id, email, instance_admin;

-- name: HasTokenSince :one
SELECT EXISTS (SELECT 1 FROM tokens t WHERE t.account_id = a.id AND t.kind = $2 AND t.created_at > sqlc.arg(since))
FROM accounts a WHERE a.email = $1;
