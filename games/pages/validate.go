package pages

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxWord   = 12
	MaxPages  = 20
	MaxLength = 1500 // of a page, in characters
)

// The faults of a page. Allowed is the form that the tag should have.
const (
	NoAddress games.Kind = "pages.no_address" // the head does not give the page's address
	BadLink   games.Kind = "pages.bad_link"   // Text is the tag
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("word").Text(in.Word, 1, MaxWord, "A-Z a-z"),
		limit.Of("pages").Entries(len(in.Pages), 1, MaxPages))
	for i := 0; err == nil && i < len(in.Pages); i++ {
		err = checkPage(limit.Of("pages", i), in.Pages[i])
	}
	return err
}

func checkPage(place limit.Place, page string) error {
	if length := utf8.RuneCountInString(page); length < 1 || length > MaxLength {
		return place.Broken(games.InputError{Kind: games.TextLength, Got: length, Least: 1, Want: MaxLength})
	}
	if ownAddress(page) == "" {
		return place.Broken(games.InputError{Kind: NoAddress, Allowed: metaOpening + scheme + `…"/>`})
	}
	for tag := range linkTags(page) {
		if linkAddress(tag) != "" {
			continue
		}
		if end := strings.IndexByte(tag, '>'); end >= 0 {
			tag = tag[:end+1]
		}
		return place.Broken(games.InputError{Kind: BadLink, Text: tag, Allowed: linkOpening + scheme + `…">`})
	}
	return nil
}
