package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/deskmate/deskmate/internal/app"
	. "github.com/deskmate/deskmate/internal/app/apptest"
)

const clients = 16

var (
	columns   = []string{"backlog", "todo", "in_progress", "review", "done"}
	paragraph = strings.Repeat("Some words about the work. ", 22)
)

func onRealTime(config *app.Config) { config.Clock = clockwork.NewRealClock() }

// BenchmarkBoard drives the HTTP API as a plain Member, so that every request pays
// for its permission checks. The clients share the machine with the server.
func BenchmarkBoard(b *testing.B) {
	for _, size := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(size, " cards"), func(b *testing.B) { benchmarkBoard(b, size) })
	}
}

func benchmarkBoard(b *testing.B, size int) {
	const discussed = 50
	w := New(b, onRealTime)
	sam := w.Person("sam", "member", "ORB")
	create := func(i int) {
		sam.Post("projects/ORB/cards", Fields{"title": fmt.Sprint("A card about thing ", i), "description": paragraph, "column": columns[i%len(columns)]})
	}
	comment := func(number int) {
		sam.Post(fmt.Sprintf("cards/ORB-%d/comments", number), Fields{"body": paragraph[:200]})
	}
	// The first card of each column stays there, for others to be put below.
	for i := range columns {
		create(i)
	}
	anyCard := func() int { return len(columns) + 1 + rand.IntN(size-len(columns)) }
	inParallel(size-len(columns), create)
	inParallel(discussed*20, func(i int) { comment(1 + i%discussed) })

	throughput(b, "page of a column", func(i int) { sam.Get("projects/ORB/cards?limit=50&column=" + columns[i%len(columns)]) })
	throughput(b, "open a card", func(i int) {
		path := fmt.Sprint("cards/ORB-", 1+i%discussed)
		sam.Get(path)
		sam.Get(path + "/comments")
	})
	throughput(b, "add a comment", func(int) { comment(anyCard()) })
	throughput(b, "move a card", func(i int) {
		sam.Patch(fmt.Sprint("cards/ORB-", anyCard()), Fields{"column": columns[i%len(columns)], "after": fmt.Sprint("ORB-", 1+i%len(columns))})
	})
	throughput(b, "create a card", create)
}

func BenchmarkChangeReaching200Viewers(b *testing.B) {
	w := New(b, onRealTime)
	sam := w.Person("sam", "member", "ORB")
	var waiting sync.WaitGroup
	for range 200 {
		sam.Follow(func(event string) {
			if strings.HasPrefix(event, `{"type":"card.created"`) {
				waiting.Done()
			}
		})
	}
	latency(b, func() time.Duration {
		began := time.Now()
		waiting.Add(200)
		w.Card(nil)
		waiting.Wait()
		return time.Since(began)
	})
}

func throughput(b *testing.B, name string, operation func(i int)) {
	b.Run(name, func(b *testing.B) {
		inParallel(b.N, operation)
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "ops/s")
		b.ReportMetric(0, "ns/op")
	})
}

func latency(b *testing.B, measure func() time.Duration) {
	var samples []time.Duration
	for b.Loop() {
		samples = append(samples, measure())
	}
	require.NotEmpty(b, samples)
	slices.Sort(samples)
	b.ReportMetric(samples[len(samples)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(samples[len(samples)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(0, "ns/op")
}

func inParallel(count int, operation func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range clients {
		workers.Go(func() {
			for i := int(next.Add(1)); i <= count; i = int(next.Add(1)) {
				operation(i - 1)
			}
		})
	}
	workers.Wait()
}
