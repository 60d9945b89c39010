package paste

import (
	"errors"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
	"pgregory.net/rapid"
)

// Any text is some pieces repeated, which is how a reader that goes back is made to go back most.
func TestReadingAnyTextTakesLinearWork(t *testing.T) {
	pieces := []string{
		"[", "]", "{", "(", ",", `"`, `\"`, `""`, `"""`, "'", "//", "# ",
		"\n", "1", "1.5", "a", " ", "[]", "=", ":", "solution(",
	}
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6)
		text := strings.Join(piece.Draw(t, "start"), "") + strings.Repeat(strings.Join(piece.Draw(t, "body"), ""), 3000)
		c := cursor{text: text}
		c.tokens()
		if c.work > 30*len(text) {
			t.Fatalf("%d bytes take %d steps", len(text), c.work)
		}
	})
}

func TestATextThatWouldBeReadAgainAndAgainIsRefusedForItsFirstFault(t *testing.T) {
	text := "3 [" + strings.Repeat(`\"Seoul\",`, 30_000) + "]"
	if got := found(text, signature.For[cache, int]()); got != "not_closed@4" {
		t.Errorf("got %.100s", got)
	}
}

func TestTheLimitsOfWhatIsRead(t *testing.T) {
	type list struct {
		Stages []int `json:"stages"`
	}
	of := func(entries int) string { return "[" + strings.Repeat("1,", entries-1) + "1]" }
	reused := func(extra int) string {
		const code = "a = \nsolution(a)\nsolution(a)"
		return strings.Replace(code, "\n",
			"["+strings.Repeat("1,", (MostReused+len(code))/2-2)+strings.Repeat("1", 1+extra)+"]\n", 1)
	}
	for i, c := range []struct {
		text string
		want games.Kind
	}{{of(MostEntries), ""}, {of(MostEntries + 1), TooManyEntries}, {reused(1), ""}, {reused(2), TooMuchReused}} {
		_, err := New(c.text).Find(signature.For[list, int]())
		if bad, isBad := errors.AsType[*games.InputError](err); isBad != (c.want != "") || isBad && bad.Kind != c.want {
			t.Errorf("row %d: got %v", i, err)
		}
	}
}

func BenchmarkMinifiedJSON(b *testing.B) {
	text := "{" + strings.Repeat(`"n":1,"k":{"a":[1,"b"]},`, 10_000) + "}"
	for b.Loop() {
		_, _ = New(text).Find(signature.For[cache, int]())
	}
}
