package pages

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func meta(site string) string { return `<meta property="og:url" content="https://` + site + `"/>` }
func link(site string) string { return `<a href="https://` + site + `"></a>` }

func page(site, body string) string {
	head := "<head>\n<meta charset=\"utf-8\">\n" + meta(site) + "\n</head>\n"
	return "<html>\n" + head + "<body>\n" + body + "\n</body>\n</html>"
}

func TestLimits(t *testing.T) {
	plain := page("a", "")
	one := func(text string) Input { return Input{"a", []string{text}} }
	changed := func(from, to string) Input { return one(strings.Replace(plain, from, to, 1)) }
	ofLength := func(length int) Input { return one(plain + strings.Repeat("é", length-len(plain))) }
	many := slices.Repeat([]string{plain}, 21)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: one(plain)},
		{Input: Input{"AZazAZazAZaz", many[:20]}},
		{Input: ofLength(1500)},
		{Input: changed(`"/>`, `" />`)},
		{Input: one(page("a", "<abbr> http://b "+link("b")))},
		{Input: Input{"", many[:1]}, Kind: games.TextLength, Where: "word"},
		{Input: Input{"abcdefghijklm", many[:1]}, Kind: games.TextLength, Where: "word"},
		{Input: Input{"a1", many[:1]}, Kind: games.BadCharacter, Where: "word"},
		{Input: Input{"a", nil}, Kind: games.ListLength, Where: "pages"},
		{Input: Input{"a", many}, Kind: games.ListLength, Where: "pages"},
		{Input: one(""), Kind: games.TextLength, Where: "pages[0]"},
		{Input: ofLength(1501), Kind: games.TextLength, Where: "pages[0]"},
		{Input: Input{"a", []string{plain, "x"}}, Kind: NoAddress, Where: "pages[1]"},
		{Input: one("<head></head>" + meta("a")), Kind: NoAddress, Where: "pages[0]"},
		{Input: changed("</head>", ""), Kind: NoAddress, Where: "pages[0]"},
		{Input: changed("https", "http"), Kind: NoAddress, Where: "pages[0]"},
		{Input: changed(`"/>`, `">`), Kind: NoAddress, Where: "pages[0]"},
		{Input: one(plain + `<a href="http://b">`), Kind: BadLink, Where: "pages[0]"},
		{Input: one(plain + `<a id="c" href="https://b">`), Kind: BadLink, Where: "pages[0]"},
		{Input: one(plain + `<a href="https://b" id="c">`), Kind: BadLink, Where: "pages[0]"},
		{Input: one(plain + `<a href="https://b`), Kind: BadLink, Where: "pages[0]"},
	})
}

// The pages have the words and links of the published examples, without the prose around them.
func TestPublishedExamples(t *testing.T) {
	for want, example := range []struct {
		in     Input
		scores []string
	}{
		{Input{"blind", []string{
			page("a.com", "Blind Blind Blind"+link("b.com")),
			page("b.com", link("a.com")+"blind"+link("c.com")),
			page("c.com", "blind"+link("a.com")),
		}}, []string{"9/2", "4", "3/2"}},
		{Input{"Muzi", []string{
			page("careers.kakao.com/interview/list", link("programmers.co.kr")+"#!MuziMuzi!)jayg07con&&"),
			page("www.kakaocorp.com", "con%\tmuzI92apeach&2"+link("hashcode.co.kr")),
		}}, []string{"0", "1"}},
	} {
		var scores []string
		for _, step := range Steps(example.in) {
			scores = append(scores, step.Score.RatString())
		}
		if got := Solve(example.in); got != want || !slices.Equal(scores, example.scores) {
			t.Errorf("got %d of %v, want %d of %v", got, scores, want, example.scores)
		}
	}
}

// Pages are written from known facts, and scored in sixtieths, which up to six links divide evenly.
func TestAgreesWithTheFactsThatPagesAreWrittenFrom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	hits := []string{"hi ", "HI_", "0Hi9", "é hIé"}
	misses := []string{"hihi ", "high\n", "chi\t", "https://0 "}
	for range 1000 {
		in := Input{Word: "Hi", Pages: make([]string, 1+random.IntN(5))}
		sixtieths := make([]int64, len(in.Pages))
		for i := range in.Pages {
			body := misses[random.IntN(len(misses))]
			base := random.Int64N(4)
			for range base {
				body += hits[random.IntN(len(hits))]
			}
			sixtieths[i] += 60 * base
			links := random.Int64N(7)
			for range links {
				target := random.IntN(6)
				body += link(strconv.Itoa(target))
				if target < len(sixtieths) {
					sixtieths[target] += 60 * base / links
				}
			}
			in.Pages[i] = page(strconv.Itoa(i), body)
		}
		for i, step := range Steps(in) {
			if want := big.NewRat(sixtieths[i], 60); step.Score.Cmp(want) != 0 {
				t.Fatalf("%q: page %d has %v, want %v", in, i, step.Score, want)
			}
		}
		if got, want := Solve(in), slices.Index(sixtieths, slices.Max(sixtieths)); got != want {
			t.Fatalf("%q: got %d, want %d", in, got, want)
		}
	}
}
