package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/deskmate/deskmate/internal/app"
	"github.com/deskmate/deskmate/web"
)

func versionCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use:     "version",
		Short:   "Print the version of this program",
		Example: "  deskmate version --json",
		Run: func(*cobra.Command, []string) {
			platform := runtime.GOOS + "/" + runtime.GOARCH
			s.print(map[string]any{"version": app.Version(), "go": runtime.Version(), "platform": platform, "web_app": web.Bundle != nil}, func() {
				s.out.Line("deskmate %v (%v, %v)", app.Version(), runtime.Version(), platform)
				if web.Bundle == nil {
					s.notes.Paragraphs("", web.Missing)
				}
			})
		},
	}
	command.Flags().BoolVar(&s.json, "json", false, "print JSON, for scripts")
	return command
}
