package files

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/outside/documents"
	"github.com/deskmate/deskmate/internal/platform/fault"
)

func TestPicturesNeedTheRightToTheFileAndSayWhyThereAreNone(t *testing.T) {
	b, first := newBench(t), documents.Pages{First: 1, Last: 1}
	b.Draw = documents.Extractor{}.Pictures
	id := b.upload()
	_, err := b.Pictures(t.Context(), b.actor, id, first)
	refusal, isFault := fault.As(err)
	require.True(t, isFault)
	require.Equal(t, string(documents.ErrNoPictures), refusal.Message)

	stranger := b.actor
	stranger.WorkspaceID = "another"
	_, err = b.Pictures(t.Context(), stranger, id, first)
	require.ErrorContains(t, err, "does not exist")
}
