package app_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	. "github.com/deskmate/deskmate/internal/app/apptest"
)

// BenchmarkWiki times one client's requests, as a plain Member, in a wiki of 10,000
// pages in 100 folders, of which a tenth are hidden from that member.
func BenchmarkWiki(b *testing.B) {
	const size = 10_000
	w := New(b, onRealTime)
	sam := w.Person("sam", "member", "ORB")
	var writers sync.WaitGroup
	for first := range clients {
		writers.Go(func() {
			for i := first; i < size; i += clients {
				w.Owner.Post("pages", Fields{
					"title": fmt.Sprint("Page ", i), "body": paragraph, "folder": fmt.Sprintf("Team %d/Topic %d", i%10, i%100), "published": i%100 < 90,
				})
			}
		})
	}
	writers.Wait()
	long := strings.Repeat("Ask @sam about `this`.\n\n"+paragraph+"\n\n", 3300)
	small := sam.Post("pages", Fields{"title": "Small", "body": paragraph, "published": true}).Text("id")
	large := sam.Post("pages", Fields{"title": "Large", "body": long, "published": true}).Text("id")
	w.Indexed()

	saves := 0
	save := func(id, text string) {
		saves++
		sam.Patch("pages/"+id, Fields{"body": fmt.Sprint(saves, text)})
	}
	for _, request := range []struct {
		name string
		send func()
	}{
		{"list a folder", func() { sam.Get("pages?folder=Team+3/Topic+13") }},
		{"list the latest", func() { sam.Get("pages?order=recent") }},
		{"list the folders", func() { sam.Get("page-folders?limit=200") }},
		{"read a page", func() { sam.Get("pages/" + small) }},
		{"save a page", func() { save(small, paragraph) }},
		{"unfold 2 MB", func() { sam.Get("page-previews?ids=" + large) }},
		{"read 2 MB", func() { sam.Get("pages/" + large) }},
		{"save 2 MB", func() { save(large, long) }},
	} {
		b.Run(request.name, func(b *testing.B) {
			for b.Loop() {
				request.send()
			}
		})
	}
}
