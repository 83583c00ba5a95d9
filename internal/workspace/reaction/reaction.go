// Package reaction holds the rules for emoji on messages, cards and comments. Each
// of those stores its own.
package reaction

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/deskmate/deskmate/internal/platform/fault"
)

// maxEmoji is how many different emoji one thing can have.
const maxEmoji = 30

// A keycap, or a picture followed by what joins and modifies pictures. The ranges
// take in the blocks that Unicode keeps for emoji to come.
var emojiPattern = regexp.MustCompile(`^([#*0-9]\x{FE0F}?\x{20E3}|` +
	`[\p{So}\x{203C}\x{2049}\x{2139}\x{2194}\x{1F000}-\x{1FAFF}][\p{So}\x{2194}\x{200D}\x{FE0F}\x{1F000}-\x{1FAFF}\x{E0020}-\x{E007F}]{0,11})$`)

// A Reaction is an emoji and those who gave it, in the order that they did.
type Reaction struct {
	Emoji     string   `json:"emoji"`
	MemberIDs []string `json:"member_ids"`
}

// Set gives a member's reaction or takes it back, and reports whether that changed
// anything. Like append, it may reuse the list.
func Set(list []Reaction, emoji, memberID string, given bool) (_ []Reaction, changed bool, err error) {
	if !utf8.ValidString(emoji) || !emojiPattern.MatchString(emoji) {
		return nil, false, fault.Invalid("emoji", "A reaction is one emoji.")
	}
	index := indexOf(list, emoji)
	switch {
	case given == (index >= 0 && slices.Contains(list[index].MemberIDs, memberID)):
		return list, false, nil
	case !given:
		return remove(list, index, memberID), true, nil
	case index < 0 && len(list) >= maxEmoji:
		return nil, false, fault.Conflict("emoji", "There is room for only %d different reactions.", maxEmoji)
	default:
		return Append(list, emoji, memberID), true, nil
	}
}

// Append adds a reaction unchecked, as when reading those that are stored.
func Append(list []Reaction, emoji, memberID string) []Reaction {
	index := indexOf(list, emoji)
	if index < 0 {
		return append(list, Reaction{Emoji: emoji, MemberIDs: []string{memberID}})
	}
	list[index].MemberIDs = append(list[index].MemberIDs, memberID)
	return list
}

func remove(list []Reaction, index int, memberID string) []Reaction {
	list[index].MemberIDs = slices.DeleteFunc(list[index].MemberIDs, func(id string) bool { return id == memberID })
	if len(list[index].MemberIDs) == 0 {
		return slices.Delete(list, index, index+1)
	}
	return list
}

func indexOf(list []Reaction, emoji string) int {
	return slices.IndexFunc(list, func(reaction Reaction) bool { return reaction.Emoji == emoji })
}
