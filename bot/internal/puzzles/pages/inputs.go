package pages

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/games/pages"
)

// The layout of the statement's examples, on whose every character some accepted solutions depend.
const (
	beforeAddress = `<html lang="ko" xml:lang="ko" xmlns="http://www.w3.org/1999/xhtml">` + "\n<head>\n" +
		`  <meta charset="utf-8">` + "\n" + `  <meta property="og:url" content="`
	beforeBody = "\"/>\n</head>  \n<body>\n"
	afterBody  = "\n</body>\n</html>"
)

const plainAddress = `https://[a-z]\.com(/\d)?`

var (
	usualAddress = regexp.MustCompile("^" + plainAddress + "$")
	// usualBody has only text and closed links.
	usualBody = regexp.MustCompile(`^([^<>"]|<a href="` + plainAddress + `">[^<>"]*</a>)+$`)
	// markup matches a tag, or an address in the text.
	markup = regexp.MustCompile(`<[^>]*>|https://\S*`)
)

// partsOf returns the address and the body of a page in the usual layout, or else two empty strings.
func partsOf(page string) (address, body string) {
	rest, hasHead := strings.CutPrefix(page, beforeAddress)
	rest, hasEnd := strings.CutSuffix(rest, afterBody)
	address, body, hasBody := strings.Cut(rest, beforeBody)
	if !hasHead || !hasBody || !hasEnd {
		return "", ""
	}
	return address, body
}

// isFair keeps to the usual layout, with the word in no tag, and with no address used twice or linked to itself.
func isFair(in pages.Input) bool {
	for _, page := range in.Pages {
		if address, _ := partsOf(page); !usualAddress.MatchString(address) {
			return false
		}
	}
	steps := pages.Steps(in)
	isTaken := map[string]bool{}
	for i, step := range steps {
		page := in.Pages[i]
		_, body := partsOf(page)
		addresses := slices.Sorted(slices.Values(append([]string{step.Address}, step.Links...)))
		hasRepeat := isTaken[step.Address] || len(slices.Compact(addresses)) <= len(step.Links)
		inMarkup := countRuns(letters, strings.Join(markup.FindAllString(page, -1), " "), in.Word)
		if hasRepeat || inMarkup > 0 || !usualBody.MatchString(body) {
			return false
		}
		isTaken[step.Address] = true
	}
	return isClearInFloats(steps)
}

// isClearInFloats is false if rounding could decide between the best page and another.
// A tie is safe only between sums of halves, quarters and so on, which floating point holds exactly.
func isClearInFloats(steps []pages.Step) bool {
	const leastLead = 1e-4
	top, _ := steps[steps[len(steps)-1].Best].Score.Float64()
	leaders := 0
	areExact := true
	for _, step := range steps {
		if score, _ := step.Score.Float64(); top-score < leastLead {
			leaders++
			for _, giver := range step.Givers {
				_, isExact := steps[giver].Share.Float64()
				areExact = areExact && isExact
			}
		}
	}
	return leaders == 1 || areExact
}

// generate gives the pages low scores, which tie or differ by a share, and text that is easy to miscount.
func generate(g *gen.Gen, count int) pages.Input {
	for {
		in := pages.Input{Word: gen.OneOf(g, "hi", "Muzi", "q", "BLIND", "Abcdefghijkl")}
		for page := range count {
			in.Pages = append(in.Pages, document(page, someBody(g, in.Word, page, count)))
		}
		if count == pages.MaxPages && g.OneIn(2) {
			for i, page := range in.Pages {
				filler := strings.Repeat(" z", pages.MaxLength)[:pages.MaxLength-len(page)]
				in.Pages[i] = strings.TrimSuffix(page, afterBody) + filler + afterBody
			}
		}
		if isClearInFloats(pages.Steps(in)) {
			return in
		}
	}
}

func someBody(g *gen.Gen, word string, page, count int) string {
	spelling := func() string {
		w := gen.OneOf(g, word, word, strings.ToLower(word), strings.ToUpper(word))
		return gen.OneOf(g, w, w, w, w, w+"0", "_"+w, w+w, "x"+w, w+"@"+w)
	}
	parts := gen.List(g.Between(1, 2), spelling)
	for _, target := range otherPages(g, page, count, g.Between(0, min(count+1, 4))) {
		parts = append(parts, linkTo(target, gen.OneOf(g, "", "", "", "", "", spelling())))
	}
	if g.OneIn(8) {
		parts = append(parts, addressOf(g.Below(count)))
	}
	return strings.Join(gen.Shuffled(g, parts), gen.OneOf(g, " ", "\n", "\t"))
}

// otherPages picks different pages for one to link to. Two of the candidates lie beyond the list.
func otherPages(g *gen.Gen, page, count, links int) []int {
	targets := g.Distinct(links, 0, count)
	for i, target := range targets {
		if target >= page {
			targets[i]++
		}
	}
	return targets
}

// addressOf makes every third address the start of another, to catch a search by substring.
func addressOf(page int) string {
	if page%3 == 2 {
		return addressOf(page-2) + "/1"
	}
	return fmt.Sprintf("https://%c.com", "abcdefghijklmnoprstuvw"[page])
}

func linkTo(page int, text string) string {
	return `<a href="` + addressOf(page) + `">` + text + "</a>"
}

func document(page int, body string) string {
	return beforeAddress + addressOf(page) + beforeBody + body + afterBody
}
