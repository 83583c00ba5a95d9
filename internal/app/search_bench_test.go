package app_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

// BenchmarkSearch times one client's first page of hits, as a plain Member, among
// 20,000 cards of which half are in a project hidden from that member.
func BenchmarkSearch(b *testing.B) {
	const size = 20_000
	w := New(b, onRealTime)
	w.Owner.Post("projects", Fields{"key": "SEC", "name": "Secret"})
	sam := w.Person("sam", "member", "ORB")
	inParallel(size, func(i int) {
		w.Owner.Post("projects/"+[]string{"ORB", "SEC"}[i%2]+"/cards", Fields{
			"title": fmt.Sprint("Launching thing ", i), "description": "The work on " + wordsOf(i),
		})
	})
	w.Indexed()

	for _, search := range [][2]string{
		{"a word in every card", "work"}, {"a rare word", "term2000x"}, {"three words", "term1x term5x term20x"}, {"the start of a title", "laun"},
	} {
		b.Run(search[0], func(b *testing.B) {
			path := "search?limit=20&q=" + url.QueryEscape(search[1])
			require.NotEmpty(b, sam.Get(path).Texts("items"))
			latency(b, func() time.Duration {
				began := time.Now()
				sam.Get(path)
				return time.Since(began)
			})
		})
	}
}

// wordsOf returns a card's 100 words. As in real text, a few are common and most are rare.
func wordsOf(card int) string {
	vocabulary := rand.NewZipf(rand.New(rand.NewPCG(uint64(card), 0)), 1.1, 1, 20_000)
	var text strings.Builder
	for range 100 {
		fmt.Fprintf(&text, "term%dx ", vocabulary.Uint64())
	}
	return text.String()
}
