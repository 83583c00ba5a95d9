package cli

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/cli/client"
	"github.com/deskmate/deskmate/internal/cli/screen"
	"github.com/deskmate/deskmate/internal/workspace/chat"
)

func chatCommands(s *session) []*cobra.Command {
	return []*cobra.Command{channelCommand(s), messageCommand(s)}
}

func channelCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use: "channel", Aliases: []string{"channels"}, Short: "Work with chat channels",
		Example: `  deskmate channel list
  deskmate channel join launch`,
	}
	command.AddCommand(
		channelListCommand(s), channelCreateCommand(s),
		channelMembershipCommand(s, "join", "Join a public channel", http.MethodPut, "Joined %v."),
		channelMembershipCommand(s, "leave", "Leave a channel", http.MethodDelete, "Left %v."),
		channelArchiveCommand(s, "archive", "Make a channel read-only", true, "Archived %v."),
		channelArchiveCommand(s, "restore", "Open an archived channel again", false, "Restored %v."),
	)
	return command
}

func channelListCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List your channels and direct messages, and the channels you can join",
		Example: `  deskmate channel list --json | jq -r '.items[] | select(.unread > 0) | .name'`,
		RunE: s.withTeam(func(ctx context.Context, t team, _ []string) error {
			myID, err := t.memberID(ctx, myself)
			if err != nil {
				return err
			}
			return channelListing(t, myID).print(ctx, s, s.api.In("channels"), 0)
		}),
	}
}

func channelListing(t team, myID string) listing[chat.Channel] {
	return listing[chat.Channel]{
		things: "channels", header: []string{"CHANNEL", "KIND", "UNREAD", "MENTIONS", "TOPIC"},
		row: func(channel chat.Channel) screen.Row {
			name := channel.Label()
			if channel.Kind == chat.Direct {
				others := slices.DeleteFunc(slices.Clone(channel.BetweenIDs), func(id string) bool { return id == myID })
				name = t.label(append(others, myID)[0])
			}
			if channel.Archived {
				return screen.Row{name, channel.Kind, screen.Muted.Text("archived"), "-", channel.Topic}
			}
			if !channel.Joined {
				return screen.Row{name, channel.Kind, screen.Muted.Text("not joined"), "-", channel.Topic}
			}
			return screen.Row{name, channel.Kind, channel.Unread, channel.Mentions, channel.Topic}
		},
	}
}

func channelCreateCommand(s *session) *cobra.Command {
	var wanted chat.NewChannel
	command := &cobra.Command{
		Use: "create NAME", Short: "Create a channel",
		Example: `  deskmate channel create launch --topic "Shipping in March"`,
		RunE: s.connected(func(ctx context.Context, args []string) error {
			wanted.Name = args[0]
			channel, err := client.Post[chat.Channel](ctx, s.api.In("channels"), wanted)
			if err == nil {
				s.print(channel, func() { s.out.Line("Created %v.", channel.Label()) })
			}
			return err
		}),
	}
	command.Flags().StringVar(&wanted.Topic, "topic", "", "what it is for")
	command.Flags().BoolVar(&wanted.Private, "private", false, "hide it from all but its members")
	return command
}

func channelMembershipCommand(s *session, verb, short, method, done string) *cobra.Command {
	return &cobra.Command{
		Use: verb + " CHANNEL", Short: short, Example: "  deskmate channel " + verb + " launch",
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			id, err := t.channelID(ctx, args[0])
			if err != nil {
				return err
			}
			myID, err := t.memberID(ctx, myself)
			if err != nil {
				return err
			}
			channel, err := client.Send[chat.ChannelSummary](ctx, method, s.api.In("channels", id, "members", myID), nil)
			if err == nil {
				s.print(channel, func() { s.out.Line(done, channel.Label()) })
			}
			return err
		}),
	}
}

func channelArchiveCommand(s *session, verb, short string, archived bool, done string) *cobra.Command {
	return &cobra.Command{
		Use: verb + " CHANNEL", Short: short, Example: "  deskmate channel " + verb + " launch",
		RunE: s.withTeam(func(ctx context.Context, t team, args []string) error {
			id, err := t.channelID(ctx, args[0])
			if err != nil {
				return err
			}
			channel, err := client.Send[chat.Channel](ctx, http.MethodPatch, s.api.In("channels", id), chat.ChannelChanges{Archived: &archived})
			if err == nil {
				s.print(channel, func() { s.out.Line(done, channel.Label()) })
			}
			return err
		}),
	}
}

// channelID returns the id for a channel's name or id, or for the direct message
// with an @handle.
func (t team) channelID(ctx context.Context, name string) (string, error) {
	if strings.HasPrefix(name, "@") {
		memberID, err := t.memberID(ctx, name)
		if err != nil {
			return "", err
		}
		direct, err := client.Post[chat.Channel](ctx, t.api.In("dms"), chat.NewDirectMessage{MemberID: memberID})
		return direct.ID, err
	}
	channels, err := client.All[chat.Channel](ctx, t.api.In("channels"))
	if err != nil {
		return "", err
	}
	var ids []string
	for _, channel := range channels {
		if channel.ID == name {
			return name, nil
		}
		if channel.Kind != chat.Direct && channel.Name == chat.CleanName(name) {
			ids = append(ids, channel.ID)
		}
	}
	switch len(ids) {
	case 0:
		return "", fmt.Errorf("there is no channel #%s; 'deskmate channel list' shows them all", chat.CleanName(name))
	case 1:
		return ids[0], nil
	default:
		return "", mistake("several channels have that name; give an id: %s", strings.Join(ids, ", "))
	}
}
