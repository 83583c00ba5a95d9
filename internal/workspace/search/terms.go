package search

import (
	"maps"
	"slices"
	"strings"

	"github.com/deskmate/deskmate/internal/access"
	"github.com/deskmate/deskmate/internal/workspace/search/store"
)

// An entry in the index is a set of terms, each marked by its first letter. Who
// may see it and its kind are terms too, so the index does all the narrowing.
const (
	anywhere   = "w"
	inTitle    = "t"
	titleStart = "p"
	ofKind     = "k"
	forKey     = "s"

	// The starts of a title's words are indexed, so that it is found while being typed.
	minStart, maxStart = 2, 12
	// maxTermBytes is under PostgreSQL's limit, and some 70,000 different words.
	maxTermBytes = 700_000

	// A card is found by its reference too.
	kindCard = "card"
)

func termsOf(d store.SearchDocument) string {
	terms, size := map[string]struct{}{}, 0
	add := func(mark string, texts ...string) {
		for _, text := range texts {
			if _, known := terms[mark+text]; !known && size < maxTermBytes {
				terms[mark+text], size = struct{}{}, size+len(mark+text)
			}
		}
	}
	add(ofKind, d.Kind)
	add("", keyTerms(d.WorkspaceID, access.KeysOf(d.Scope))...)
	if d.Kind == kindCard {
		d.Title += " " + d.Label
	}
	for w := range wordsIn(d.Title) {
		forms := w.forms()
		add(anywhere, forms...)
		add(inTitle, forms...)
		for length := minStart; length <= min(maxStart, len(w.text)) && !w.unspaced; length++ {
			add(titleStart, w.start(length))
		}
	}
	seen := map[word]bool{} // Stemming is the slow part.
	for w := range wordsIn(d.Body) {
		if !seen[w] && size < maxTermBytes {
			seen[w] = true
			add(anywhere, w.forms()...)
		}
	}
	return strings.Join(slices.Collect(maps.Keys(terms)), " ")
}

func keyTerms(workspaceID string, keys []string) []string {
	terms := make([]string, len(keys))
	for i, key := range keys {
		kind, id, specific := strings.Cut(key, ":")
		if !specific {
			id = workspaceID // Every workspace has a team and admins.
		}
		terms[i] = forKey + kind + id
	}
	return terms
}
