package tools

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/agents/run"
	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/workspace/files"
	"github.com/deskmate/deskmate/internal/workspace/markdown"
	"github.com/deskmate/deskmate/internal/workspace/wiki"
)

const importTool = "import_file"

type readFileArguments struct {
	ID     string `json:"id"`
	Offset int    `json:"offset,omitempty"`
	Page   int64  `json:"page,omitempty" doc:"To look at a PDF's pages from here"`
}

type importArguments struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Folder  string `json:"folder,omitempty"`
	Summary string `json:"summary" doc:"For an image or scan, also write out all it shows, tables and numbers too"`
	Publish bool   `json:"publish,omitempty"`
	Owner   string `json:"owner,omitempty"`
}

type textView struct {
	fileView
	part
	// Problem says why there is no text, or not all of it.
	Problem string `json:"problem,omitempty"`
}

func textOf(file files.File, text files.FileText, offset, size int) textView {
	view := textView{fileView: fileOf(file), part: partOf(text.Text, offset, size), Problem: text.Reason}
	if text.Text == "" && isDrawable(file) {
		view.Problem += " read_file shows it as pictures."
	}
	return view
}

func isDrawable(file files.File) bool { return file.IsImage || file.MediaType == "application/pdf" }

func readFile(ctx context.Context, call *run.Call, arguments readFileArguments) (run.Outcome, error) {
	file, text, err := openFile(ctx, call, arguments.ID)
	if err != nil {
		return run.Outcome{}, err
	}
	if isDrawable(file) && (text.Text == "" || arguments.Page > 0) {
		look := run.Look{FileID: file.ID, FirstPage: max(arguments.Page, 1)}
		return run.Outcome{Result: compact(fileOf(file)), Summary: "Looked at " + file.Name, Look: look}, nil
	}
	return run.Outcome{Result: compact(textOf(file, text, arguments.Offset, partBytes)), Summary: "Read " + file.Name}, nil
}

// openFile notes a file as read.
func openFile(ctx context.Context, call *run.Call, id string) (file files.File, text files.FileText, err error) {
	if file, err = files.Get(ctx, call.Tx, call.Actor, id); err != nil {
		return file, text, err
	}
	if err := readAt(ctx, call, file.ParentPath(), file.Scope()); err != nil {
		return file, text, err
	}
	if text, err = files.GetText(ctx, call.Tx, call.Actor, id); err == nil && text.Status == files.Pending {
		err = run.AwaitFile(id)
	}
	return file, text, err
}

func importFile(ctx context.Context, call *run.Call, arguments importArguments) (run.Outcome, error) {
	file, text, err := openFile(ctx, call, arguments.ID)
	if err != nil {
		return run.Outcome{}, err
	}
	copyID, err := files.Copy(ctx, call.Tx, call.Actor, file.ID)
	if err != nil {
		return run.Outcome{}, err
	}
	summary := markdown.ImagesAsLinks(arguments.Summary)
	// A block that the summary leaves open changes what counts as code in the rest.
	opening := summary + "\n\n"
	document, intact := strings.CutPrefix(markdown.ImagesAsLinks(opening+asMarkdown(file, text, wiki.MaxBody-len(summary))), opening)
	if !intact {
		return run.Outcome{}, fault.Invalid("summary", "The summary leaves some of its markdown open.")
	}
	body := wiki.ReadText(summary).Quoting(document)
	wanted := wiki.NewPage{Title: arguments.Title, Folder: arguments.Folder, Body: body, FileIDs: []string{copyID}}
	page, err := createPage(ctx, call, wanted, arguments.Publish, arguments.Owner)
	if err != nil {
		return run.Outcome{}, err
	}
	page.Body = summary // Whoever approves has the file itself to look at.
	outcome := pageWritten(call, "Imported "+file.Name+" as", "Import "+file.Name+", with its whole text", nil, page)
	return outcome, call.Imported(ctx, importTool, run.Import{FileID: file.ID, Folder: page.Folder, Title: page.Title, Path: page.Path()})
}

// asMarkdown returns a file's text for a page that has so many bytes of room.
func asMarkdown(file files.File, text files.FileText, room int) string {
	const framing = 2000
	if text.Text == "" && file.IsImage {
		return ""
	}
	kept, caveat := partOf(markdown.ImagesAsLinks(text.Text), 0, max(room-framing, 0)), text.Reason
	// Only prose reads the same as markdown. Data keeps its columns and symbols in a code block.
	if isData := slices.Contains([]string{".csv", ".tsv", ".json", ".xlsx", ".xlsm"}, strings.ToLower(path.Ext(file.Name))); isData && text.Text != "" {
		kept = partOf(text.Text, 0, max(room-framing, 0))
		kept.Text = markdown.Fenced(kept.Text)
	}
	if kept.NextOffset > 0 {
		caveat += " The rest is too long for a page, and is in the attached file."
	}
	if caveat = strings.TrimSpace(caveat); caveat != "" {
		return "---\n\n*" + caveat + "*\n\n" + kept.Text
	}
	return "---\n\n" + kept.Text
}
