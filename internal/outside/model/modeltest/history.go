package modeltest

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/deskmate/deskmate/internal/outside/model"
)

// A history is a request's conversation in a form that all protocols share.
type history []entry

type entry struct {
	role role
	// callIDs holds the calls that an assistant made, or the one that a result answers.
	callIDs []string
	text    string
	images  []model.Image
	// fault is why the provider would refuse this entry.
	fault error
}

type role int

const (
	user role = iota
	assistant
	toolResult
)

func resultEntry(callID, content gjson.Result) entry {
	text := content.String()
	if content.IsArray() {
		text = strings.Join(texts(content.Get("#.text")), "")
	}
	return entry{role: toolResult, callIDs: []string{callID.String()}, text: text, images: imagesIn(content)}
}

// imagesIn reads the pictures among the parts of some content.
func imagesIn(content gjson.Result) []model.Image {
	var images []model.Image
	for _, part := range content.Array() {
		if source := part.Get("source"); source.IsObject() {
			images = append(images, decodeImage(source.Get("media_type").Str, source.Get("data").Str))
		} else if address := cmp.Or(part.Get("image_url.url").Str, part.Get("image_url").Str); address != "" {
			mediaType, data, _ := strings.Cut(strings.TrimPrefix(address, "data:"), ";base64,")
			images = append(images, decodeImage(mediaType, data))
		}
	}
	return images
}

// decodeImage leaves bad data for the test's own comparison to find.
func decodeImage(mediaType, encoded string) model.Image {
	data, _ := base64.StdEncoding.DecodeString(encoded)
	return model.Image{MediaType: mediaType, Data: data}
}

func (h history) images() []model.Image {
	var images []model.Image
	for _, entry := range h {
		images = append(images, entry.images...)
	}
	return images
}

func (h history) turns() int {
	turns := 0
	for _, entry := range h {
		if entry.role == assistant {
			turns++
		}
	}
	return turns
}

func (h history) toolResults() []string {
	var results []string
	for _, entry := range h {
		if entry.role == toolResult {
			results = append(results, entry.text)
		}
	}
	return results
}

// check holds the conversation to the rules that providers enforce. Above all, each
// call is answered once, before anything else is said.
func (h history) check() error {
	var unanswered []string
	for _, entry := range h {
		if entry.fault != nil {
			return entry.fault
		}
		if entry.role != toolResult {
			if len(unanswered) > 0 {
				break
			}
			unanswered = slices.Clone(entry.callIDs)
			continue
		}
		position := slices.Index(unanswered, entry.callIDs[0])
		if position < 0 {
			return fmt.Errorf("tool result %q answers no open call of the turn before it", entry.callIDs[0])
		}
		unanswered = slices.Delete(unanswered, position, position+1)
	}
	if len(unanswered) > 0 {
		return fmt.Errorf("tool call %q is not followed at once by its result", unanswered[0])
	}
	return nil
}

func texts(list gjson.Result) []string {
	var texts []string
	for _, item := range list.Array() {
		texts = append(texts, item.String())
	}
	return texts
}
