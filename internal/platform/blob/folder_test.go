package blob_test

import (
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/platform/blob"
)

func TestABlobIsWrittenOnceAndDeletedAnyNumberOfTimes(t *testing.T) {
	folder, ctx := blob.Folder(t.TempDir()), t.Context()
	size, err := folder.Put(ctx, "acme/note", strings.NewReader("first"))
	require.NoError(t, err)
	require.EqualValues(t, 5, size)
	_, err = folder.Put(ctx, "acme/note", strings.NewReader("second"))
	require.ErrorIs(t, err, fs.ErrExist)

	content, err := folder.Open(ctx, "acme/note")
	require.NoError(t, err)
	require.NoError(t, iotest.TestReader(content, []byte("first")))
	require.NoError(t, content.Close())

	require.NoError(t, folder.Delete(ctx, "acme/note"))
	require.NoError(t, folder.Delete(ctx, "acme/note"))
	_, err = folder.Open(ctx, "acme/note")
	require.ErrorIs(t, err, fs.ErrNotExist)
}

func TestAFailedWriteKeepsNothing(t *testing.T) {
	folder := blob.Folder(t.TempDir())
	_, err := folder.Put(t.Context(), "half", io.MultiReader(strings.NewReader("half"), iotest.ErrReader(io.ErrUnexpectedEOF)))
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
	_, err = folder.Open(t.Context(), "half")
	require.ErrorIs(t, err, fs.ErrNotExist)
}

func TestAKeyStaysInsideTheFolder(t *testing.T) {
	_, err := blob.Folder(t.TempDir()+"/blobs").Put(t.Context(), "../outside", strings.NewReader("x"))
	require.Error(t, err)
}
