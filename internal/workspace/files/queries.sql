-- name: InsertFile :exec
INSERT INTO files (id, workspace_id, uploader_id, name, media_type, size, created_at, scope, blob_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $1);

-- name: File :one
SELECT * FROM files WHERE id = $1 AND workspace_id = $2;

-- name: FilesOf :many
SELECT * FROM files WHERE parent_id = $1 ORDER BY attached_seq;

-- name: Place :exec
UPDATE files SET parent_id = $2, scope = $3, parent_path = $4, parent_label = $5, attached_seq = $6 WHERE id = $1;

-- name: DeleteFile :exec
DELETE FROM files WHERE id = $1;

-- name: Abandoned :many
SELECT id, workspace_id FROM files WHERE parent_id IS NULL AND created_at < $1;

-- name: QueueText :exec
INSERT INTO file_texts (file_id) VALUES ($1);

-- name: Text :one
SELECT status, reason, truncated, body FROM file_texts WHERE file_id = $1;

-- name: InsertLooseBlob :exec
INSERT INTO loose_blobs (file_id, workspace_id, delete_at) VALUES ($1, $2, $3);

-- name: HastenLooseBlob :exec
UPDATE loose_blobs SET delete_at = 0 WHERE file_id = $1;

-- name: ClaimLooseBlob :execrows
DELETE FROM loose_blobs WHERE file_id = $1 AND delete_at > $2;

-- name: DeleteLooseBlob :exec
DELETE FROM loose_blobs WHERE file_id = $1;

-- name: DueBlobs :many
SELECT file_id, workspace_id FROM loose_blobs WHERE delete_at <= $1;

-- name: NextPending :one
SELECT files.id, files.workspace_id, files.name, files.size, file_texts.attempts
FROM file_texts JOIN files ON files.id = file_texts.file_id
WHERE file_texts.status = 'pending' AND file_texts.leased_until <= $1
ORDER BY file_texts.attempts, file_texts.file_id LIMIT 1;

-- name: Lease :execrows
UPDATE file_texts SET attempts = sqlc.arg(attempts), leased_until = sqlc.arg(leased_until)
WHERE file_id = sqlc.arg(file_id) AND attempts = sqlc.arg(attempts_before) AND status = 'pending';

-- name: SetText :execrows
UPDATE file_texts SET status = $3, reason = $4, truncated = $5, body = $6
WHERE file_id = $1 AND attempts = $2 AND status = 'pending';

-- name: CopyFile :exec
INSERT INTO files (id, workspace_id, uploader_id, name, media_type, size, created_at, scope, blob_id)
SELECT CAST(sqlc.arg(copy_id) AS TEXT), f.workspace_id, CAST(sqlc.arg(uploader_id) AS TEXT), f.name, f.media_type, f.size,
       CAST(sqlc.arg(now) AS BIGINT), CAST(sqlc.arg(scope) AS TEXT), f.blob_id FROM files f WHERE f.id = sqlc.arg(id);

-- name: CopyText :exec
INSERT INTO file_texts (file_id, status, reason, truncated, body)
SELECT CAST(sqlc.arg(copy_id) AS TEXT), t.status, t.reason, t.truncated, t.body FROM file_texts t WHERE t.file_id = sqlc.arg(id);

-- name: IsBlobUsed :one
SELECT EXISTS (SELECT 1 FROM files WHERE blob_id = $1);

-- name: TextStatus :one
SELECT status FROM file_texts WHERE file_id = $1;
