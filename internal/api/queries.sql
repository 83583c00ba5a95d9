-- name: StoredReply :one
SELECT request_hash, sealed_reply FROM idempotency_keys WHERE caller_id = $1 AND key = $2;

-- name: StoreReply :exec
INSERT INTO idempotency_keys (caller_id, key, request_hash, sealed_reply, created_at) VALUES ($1, $2, $3, $4, $5);

-- name: DeleteOldReplies :exec
DELETE FROM idempotency_keys WHERE created_at < sqlc.arg(before);
