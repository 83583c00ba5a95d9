package files

import (
	"bufio"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/input"
	"github.com/deskmate/deskmate/internal/platform/journal"
	"github.com/deskmate/deskmate/internal/workspace/files/store"
)

const (
	// MaxSize is the most bytes that a file may have.
	MaxSize    = 100 << 20
	maxName    = 255
	sniffBytes = 512
	// uploadTime is how long an upload may take. After that, a part of one is taken
	// for what a crash left behind.
	uploadTime = 12 * time.Hour
)

// ErrTooLarge refuses a file of more than MaxSize.
var ErrTooLarge = fault.Invalid("file", "The file is too large. The limit is 100 MB.")

// An Upload is content that is stored, but is no file until Keep makes it one. As
// JSON, two uploads of the same name and bytes are equal.
type Upload struct {
	ID        string `json:"-"`
	Name      string
	MediaType string
	Size      int64
	Digest    []byte
}

// Receive streams content to storage. Follow it with Keep or Discard.
func (s *Storage) Receive(ctx context.Context, actor access.Actor, name string, content io.Reader) (upload Upload, err error) {
	if upload.Name, err = checkedName(name); err != nil {
		return Upload{}, err
	}
	upload.ID = db.NewID()
	// The blob is noted before it is written, so that no crash can orphan it.
	err = s.Journal.Write(ctx, actor.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
		return store.New(tx).InsertLooseBlob(ctx, store.InsertLooseBlobParams{
			FileID: upload.ID, WorkspaceID: tx.WorkspaceID, DeleteAt: tx.Now() + uploadTime.Milliseconds(),
		})
	})
	if err != nil {
		return Upload{}, err
	}
	if err := s.put(ctx, actor.WorkspaceID, &upload, content); err != nil {
		s.Discard(ctx, actor, upload)
		return Upload{}, err
	}
	return upload, nil
}

// Keep makes an upload a file, which only the actor sees, and queues it for extraction.
func Keep(ctx context.Context, tx *journal.Tx, actor access.Actor, upload Upload) (File, error) {
	queries := store.New(tx)
	claimed, err := queries.ClaimLooseBlob(ctx, store.ClaimLooseBlobParams{FileID: upload.ID, DeleteAt: tx.Now()})
	if err != nil {
		return File{}, err
	} else if claimed == 0 {
		return File{}, fault.Conflict("file", "The upload took too long. Send it again.")
	}
	err = queries.InsertFile(ctx, store.InsertFileParams{
		ID: upload.ID, WorkspaceID: tx.WorkspaceID, UploaderID: actor.Self.ID, Name: upload.Name, MediaType: upload.MediaType,
		Size: upload.Size, CreatedAt: tx.Now(), Scope: access.MemberScope(slices.Compact([]string{actor.Self.ID, actor.Requester.ID})...),
	})
	if err == nil {
		err = queries.QueueText(ctx, upload.ID)
	}
	if err != nil {
		return File{}, err
	}
	tx.Signal(topicPending, "")
	return Get(ctx, tx, actor, upload.ID)
}

// Discard deletes an upload, unless it has been kept after all.
func (s *Storage) Discard(ctx context.Context, actor access.Actor, upload Upload) {
	// If this fails, the sweep takes the blob when uploadTime is up.
	_ = s.Journal.Write(context.WithoutCancel(ctx), actor.WorkspaceID, func(ctx context.Context, tx *journal.Tx) error {
		tx.Signal(topicLoose, "")
		return store.New(tx).HastenLooseBlob(ctx, upload.ID)
	})
}

func (s *Storage) put(ctx context.Context, workspaceID string, upload *Upload, content io.Reader) error {
	// MaxBytesReader repeats an error, so the one that Peek meets reaches Put.
	buffered := bufio.NewReader(http.MaxBytesReader(nil, io.NopCloser(content), MaxSize))
	head, _ := buffered.Peek(sniffBytes)
	upload.MediaType = mediaTypeOf(upload.Name, head)
	digest := sha256.New()
	size, err := s.Blobs.Put(ctx, blobKey(workspaceID, upload.ID), io.TeeReader(buffered, digest))
	if errors.As(err, new(*http.MaxBytesError)) {
		return ErrTooLarge
	}
	upload.Size, upload.Digest = size, digest.Sum(nil)
	return err
}

// checkedName drops the sender's folders, and the marks that reverse text and so
// can disguise an extension. It joins the accents that macOS sends apart.
func checkedName(name string) (string, error) {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, name[strings.LastIndexAny(name, `/\`)+1:])
	var form input.Form
	name = form.Line("file_name", norm.NFC.String(name), maxName)
	form.Require(name != "." && name != "..", "file_name", "%q is not a file's name.", name)
	return name, form.Err()
}
