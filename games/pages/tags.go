package pages

import (
	"iter"
	"strings"
)

// The fixed parts of the two tags that hold an address.
const (
	metaOpening = `<meta property="og:url" content="`
	linkOpening = `<a href="`
	scheme      = "https://"
)

// ownAddress returns the address that a page's head gives in due form, or "".
func ownAddress(page string) string {
	_, rest, _ := strings.Cut(page, "<head>")
	head, _, isClosed := strings.Cut(rest, "</head>")
	_, rest, _ = strings.Cut(head, metaOpening)
	address, rest, _ := strings.Cut(rest, `"`)
	// The statement puts a space before the tag's end, and its examples do not.
	isEnded := strings.HasPrefix(strings.TrimPrefix(rest, " "), "/>")
	if !isClosed || !isEnded || !strings.HasPrefix(address, scheme) {
		return ""
	}
	return address
}

// linkTags yields the rest of a page from the start of each "a" tag, in due form or not.
func linkTags(page string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := range len(page) - len("<a") {
			isTag := page[at:at+2] == "<a" && strings.IndexByte(" \t\r\n>", page[at+2]) >= 0
			if isTag && !yield(page[at:]) {
				return
			}
		}
	}
}

// linkAddress returns the address of the link in due form that starts a text, or "".
func linkAddress(text string) string {
	rest, isOpened := strings.CutPrefix(text, linkOpening)
	address, rest, _ := strings.Cut(rest, `"`)
	if !isOpened || !strings.HasPrefix(rest, ">") || !strings.HasPrefix(address, scheme) {
		return ""
	}
	return address
}
