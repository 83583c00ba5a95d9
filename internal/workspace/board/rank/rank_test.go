package rank_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/deskmate/deskmate/internal/workspace/board/rank"
)

// insert puts a rank at an index of a column whose two ends are empty strings.
func insert(t require.TestingT, column []string, index int) []string {
	above, below := column[index-1], column[index]
	made := rank.Between(above, below)
	require.Less(t, above, made)
	if below != "" {
		require.Less(t, made, below)
	}
	return slices.Insert(column, index, made)
}

func TestARankFallsBetweenItsNeighbours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		column, last := []string{"", ""}, 1
		for range rapid.IntRange(1, 300).Draw(t, "moves") {
			// Staying near the last move is what wears a gap out.
			last = rapid.OneOf(rapid.IntRange(1, len(column)-1), rapid.IntRange(last, min(last+1, len(column)-1))).Draw(t, "index")
			column = insert(t, column, last)
		}
	})
}

func TestLongSeriesKeepRanksShort(t *testing.T) {
	for name, next := range map[string]func(last string) (above, below string){
		"at the bottom":          func(last string) (string, string) { return last, "" },
		"at the top":             func(last string) (string, string) { return "", last },
		"below one card":         func(last string) (string, string) { return "7fffffff", last },
		"each below the one put": func(last string) (string, string) { return last, "80000001" },
	} {
		last := "80000000"
		for range 40_000 {
			above, below := next(last)
			last = insert(t, []string{above, below}, 1)[1]
		}
		require.LessOrEqual(t, len(last), 24, name)
	}
}
