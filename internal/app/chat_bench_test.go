package app_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/deskmate/deskmate/internal/app/apptest"
	"github.com/deskmate/deskmate/internal/platform/db"
)

// BenchmarkChat reads a channel that its reader has never opened, so that the counts
// have the most to do. One message in a hundred mentions them.
func BenchmarkChat(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(size, " messages"), func(b *testing.B) { benchmarkChat(b, size) })
	}
}

func benchmarkChat(b *testing.B, size int) {
	w := New(b, onRealTime)
	sam, kim := w.Person("sam", "member"), w.Person("kim", "member")
	path := "channels/" + sam.Post("channels", Fields{"name": "launch"}).Text("id")
	sam.Put(path+"/members/"+kim.ID, nil)
	send := func(i int) string {
		body := paragraph[:120]
		if i%100 == 0 {
			body += " @kim"
		}
		return sam.Post(path+"/messages", Fields{"body": body}).Text("id")
	}
	ids := make([]string, size)
	inParallel(size, func(i int) { ids[i] = send(i) })
	w.Indexed()
	require.Equal(b, []string{fmt.Sprint(size), fmt.Sprint(size / 100)}, kim.Get(path).Texts("[unread,mentions]"))

	throughput(b, "latest page", func(int) { kim.Get(path + "/messages?around=latest") })
	throughput(b, "page around a message", func(i int) { kim.Get(path + "/messages?around=" + ids[i*7919%size]) })
	throughput(b, "unread counts", func(int) { kim.Get("channels") })
	b.Run("rename", func(b *testing.B) {
		for b.Loop() {
			sam.Patch(path, Fields{"name": db.NewID()})
		}
	})
	throughput(b, "send", func(i int) { send(i) })
}
