package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// A listing says how a list of T reads as a table.
type listing[T any] struct {
	// things is the plural noun.
	things string
	header []string
	row    func(T) screen.Row
}

func limitFlag(command *cobra.Command, limit *uint, usual uint) {
	command.Flags().UintVarP(limit, "limit", "n", usual, "the most to list; 0 for all")
}

// printAll is the body of a command that lists all there is at a route.
func printAll[T any](s *session, l listing[T], route func() client.Route) commandBody {
	return s.connected(func(ctx context.Context, _ []string) error { return l.print(ctx, s, route(), 0) })
}

// printEach is printAll for things that are too long for a row. Their route is their noun.
func printEach[T any](s *session, things string, printOne func(*screen.Screen, team, T)) commandBody {
	return s.withTeam(func(ctx context.Context, t team, _ []string) error {
		list, err := client.List[T](ctx, s.api.In(things), 0)
		if err != nil {
			return err
		}
		s.print(list, func() {
			if len(list.Items) == 0 {
				s.notes.Line("No %v.", things)
			}
			for i, thing := range list.Items {
				if i > 0 {
					s.out.Line("")
				}
				printOne(s.out, t, thing)
			}
		})
		return nil
	})
}

// print says so if the list is cut short, even to a script.
func (l listing[T]) print(ctx context.Context, s *session, route client.Route, limit uint) error {
	list, err := client.List[T](ctx, route, limit)
	if err != nil {
		return err
	}
	s.print(list, func() {
		if len(list.Items) == 0 {
			s.notes.Line("No %v.", l.things)
		} else {
			s.out.Table(l.header, db.Map(list.Items, l.row))
		}
	})
	if list.NextCursor != nil {
		s.notes.Line("There are more %v than these %v. Add --limit 0 to list all.", l.things, len(list.Items))
	}
	return nil
}

func localTime(moment time.Time) string { return moment.Local().Format("2006-01-02 15:04") }
