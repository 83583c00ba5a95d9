package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/agents/demo"
	"github.com/deskmate/deskmate/internal/app"
	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/workspace/board"
	"github.com/deskmate/deskmate/internal/workspace/people"
	"github.com/deskmate/deskmate/web"
)

const (
	demoSlug  = "demo"
	demoEmail = "you@example.com"
)

// A tour is one visit to a server that is thrown away afterwards.
type tour struct {
	session
	listen       string
	exitAfterRun bool

	server     *app.App
	setupToken string
}

func demoCommand(c console) *cobra.Command {
	t := &tour{session: session{console: c}}
	command := &cobra.Command{
		Use:   "demo",
		Short: "Watch an agent work a card, with no account, key or network",
		Long: "Start a server in a temporary folder, give a sample card to the demo agent, and watch it work.\n" +
			"The agent is " + scriptedLabel + ". Nothing is kept, and your own data and login are not touched.",
		Example: `  deskmate demo
  deskmate demo --exit`,
		RunE: func(command *cobra.Command, _ []string) error {
			// Neither a closed terminal nor a closed pipe should leave the folder behind.
			signal.Ignore(syscall.SIGPIPE)
			ctx, stop := signal.NotifyContext(command.Context(), syscall.SIGHUP)
			defer stop()
			return t.inTemporaryFolder(ctx)
		},
	}
	command.Flags().StringVar(&t.listen, "listen", "127.0.0.1:0", "host and port to listen on; port 0 takes a free one")
	command.Flags().BoolVar(&t.exitAfterRun, "exit", false, "end after the run")
	return command
}

func (t *tour) inTemporaryFolder(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "deskmate-demo-")
	if err != nil {
		return err
	}
	return errors.Join(t.withServer(ctx, folder), os.RemoveAll(folder))
}

// withServer reads no setting from the environment, which may name a real database.
func (t *tour) withServer(ctx context.Context, folder string) (err error) {
	t.setupToken = rand.Text()
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError}))
	if t.server, err = app.Open(ctx, app.Config{DataDir: folder, Listen: t.listen, SetupToken: t.setupToken, Log: log}); err != nil {
		return err
	}
	// The server outlives the tour, and a server that fails ends it.
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	touring, stopTouring := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() {
		defer stopTouring()
		served <- t.server.Serve(serving)
	}()
	err = t.show(touring)
	client.CloseIdleConnections()
	stopServing()
	return cmp.Or(<-served, err)
}

func (t *tour) show(ctx context.Context) error {
	t.out.Line("\n%v", screen.Strong.Text("Deskmate: AI agents as teammates"))
	t.out.Paragraphs("", "This is a real server in a temporary folder, with a sample board. You give a card to an agent, as you would to anyone on your team:")
	sample, err := t.setUp(ctx)
	if err != nil {
		return err
	}
	card, err := t.giveCard(ctx, sample)
	if err != nil {
		return err
	}
	t.out.Line("\n%v is now in %v, with the agent's summary as a comment.", card.Ref, screen.Strong.Text(card.Column.Name))
	if !t.exitAfterRun {
		if err := t.invite(ctx, card); err != nil {
			return err
		}
		<-ctx.Done()
	}
	t.out.Line("\nThat was the demo; nothing is kept. For a workspace of your own, run: %v", screen.Strong.Text("deskmate serve"))
	return nil
}

func (t *tour) setUp(ctx context.Context) (demo.Sample, error) {
	t.api = client.Client{URL: t.server.LocalURL, Workspace: demoSlug}
	signedIn, err := client.Post[people.Session](ctx, t.api.At("setup"), people.Setup{
		Token: t.setupToken, Workspace: people.NewWorkspace{Name: "Demo", Slug: demoSlug},
		Email: demoEmail, Newcomer: people.Newcomer{Name: "You", Handle: "you", Password: rand.Text()},
	})
	if err != nil {
		return demo.Sample{}, err
	}
	t.api.Token = signedIn.Token
	return client.Post[demo.Sample](ctx, t.api.In("sample"), nil)
}

// giveCard returns the card as the agent left it.
func (t *tour) giveCard(ctx context.Context, sample demo.Sample) (card board.Card, err error) {
	members, err := loadTeam(ctx, t.api)
	if err != nil {
		return card, err
	}
	given := assignment{assignee: sample.AgentID, follow: true}
	t.out.Line("\n%v%v deskmate card assign %v %v --follow\n", indent, screen.Muted.Text("$"), sample.CardRef, handleIn(members.mention(sample.AgentID)))
	assigned, err := t.assign(ctx, members, &given, sample.CardRef)
	if err != nil {
		return card, err
	}
	started, err := given.startedRun(ctx, members, assigned)
	if err != nil {
		return card, err
	}
	if err := t.follow(ctx, members, started); err != nil {
		return card, err
	}
	return client.Get[board.Card](ctx, t.api.In("cards", sample.CardRef))
}

func (t *tour) invite(ctx context.Context, card board.Card) error {
	link, err := t.server.SignInLink(ctx, demoEmail, "/w/"+demoSlug+"/cards/"+card.Ref)
	if err != nil {
		return err
	}
	t.out.Line("\nSee it on the board. This link signs you in, once:\n\n%v%v\n", indent, screen.Active.Text(link))
	if web.Bundle == nil {
		t.out.Paragraphs("", web.Missing)
		t.out.Line("")
	}
	t.out.Line("Or look around from another terminal:\n\n%vexport DESKMATE_URL=%v DESKMATE_TOKEN=%v\n%vdeskmate card list\n", indent, t.api.URL, t.api.Token, indent)
	t.out.Line("%v", screen.Muted.Text("Press Ctrl-C to stop the server and delete its folder."))
	return t.out.Err()
}
