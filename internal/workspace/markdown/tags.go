package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/util"
)

var (
	loadingName      = regexp.MustCompile(`(?i)^<(?:img|image|picture|source|video|audio|track|input|svg|use|feimage|object|embed|i?frame|link|style|script|meta|base)(?:[\s/>]|$)`)
	loadingAttribute = regexp.MustCompile(`(?i)[\s/"'>](?:src|srcset|poster|background|style|on[a-z]+)[\s>]*=`)
	wholeTag         = regexp.MustCompile(`^<[^\s>"']+(?: +[\w:.-]+(?: *= *(?:"[^"\n]*"|'[^'\n]*'|[^\s"'=>]+))?)* */?>`)
	imageAddress     = regexp.MustCompile(`(?i)^<(?:img|image) (?:.* )?src *= *["']?([\w:/.?=&%#+~,;@-]+)["' >]`)
)

// tagEdits makes a link of each plain image tag, and text of any other tag that could load something.
func tagEdits(source string) []edit {
	if !strings.Contains(source, "<") {
		return nil
	}
	lastAttribute := -1
	if found := loadingAttribute.FindAllStringIndex(source, -1); found != nil {
		lastAttribute = found[len(found)-1][0]
	}
	var edits []edit
	for at := range len(source) - 1 {
		if !opensTag(source[at], source[at+1]) {
			continue
		}
		inside, _, _ := strings.Cut(source[at+1:], "<")
		rest := source[at : at+1+len(inside)]
		tag := wholeTag.FindString(rest)
		// A tag with no clear end may own any attribute that follows.
		if loadingName.MatchString(rest) || loadingAttribute.MatchString(tag) || tag == "" && at < lastAttribute {
			edits = append(edits, tagEdit(source, at, tag))
		}
	}
	return edits
}

func opensTag(first, second byte) bool {
	return first == '<' && util.IsAlphaNumeric(second) && !util.IsNumeric(second)
}

func tagEdit(source string, at int, tag string) edit {
	// A backslash escapes nothing inside a block of HTML, but an entity does.
	if isEscaped(source, at) {
		return edit{at - 1, at + 1, "&lt;"}
	}
	if address := imageAddress.FindStringSubmatch(tag); address != nil {
		return edit{at, at + len(tag), "[image](" + address[1] + ")"}
	}
	return edit{at, at + 1, "&lt;"}
}
