package run

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/agents/run/store"
	"github.com/deskmate/deskmate/internal/outside/model"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
)

// An Import is a file that a run has made a page of.
type Import struct{ FileID, Folder, Title, Path string }

// Imported records an import for the progress bar and the reply. tool is the name by
// which the rest of the turn's imports are counted.
func (c *Call) Imported(ctx context.Context, tool string, made Import) error {
	added, err := store.New(c.Tx).InsertImport(ctx, store.InsertImportParams{RunID: c.ID, FileID: made.FileID, Folder: made.Folder, Title: made.Title, Path: made.Path, Number: c.steps()})
	if err != nil || added == 0 {
		return cmp.Or[error](err, fault.Conflict("", "This run has imported that file already."))
	}
	all, err := store.New(c.Tx).Imports(ctx, c.ID)
	toCome := slices.DeleteFunc(slices.Clone(c.following), func(call model.ToolCall) bool { return call.Name != tool })
	c.FilesDone, c.FilesTotal = int64(len(all)), max(c.FilesTotal, int64(len(all)+len(toCome)))
	return err
}

// withImports ends an answer with a link to each imported page, by folder, unless the
// model has linked them all.
func (t turn) withImports(ctx context.Context, answer string) (string, error) {
	all, err := store.New(t.tx).Imports(ctx, t.ID)
	if err != nil || !slices.ContainsFunc(all, func(made store.RunImport) bool { return !strings.Contains(answer, t.link(made.Path)) }) {
		return answer, err
	}
	for i, made := range all {
		if i == 0 || made.Folder != all[i-1].Folder {
			answer += "\n\n**" + markdown.Escape(cmp.Or(made.Folder, "Wiki")) + "**\n"
		}
		answer += fmt.Sprintf("\n- [%s](%s)", markdown.Escape(made.Title), t.link(made.Path))
	}
	return answer, nil
}
