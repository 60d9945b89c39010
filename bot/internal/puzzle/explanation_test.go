package puzzle

import (
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games"
)

func english(t *testing.T) *locale.Voice {
	t.Helper()
	catalogue, err := locale.Load()
	if err != nil {
		t.Fatal(err)
	}
	return catalogue.In(locale.English)
}

type writtenCase struct {
	coach.Case
	input  string
	answer Answer
}

func (c writtenCase) String() string { return c.input }
func (c writtenCase) Answer() Answer { return c.answer }

func explanationOf(step string, count int) Explanation {
	steps := slices.Values(slices.Repeat([]string{step}, count))
	return Explanation{Working: Working{Answer: "7", Steps: steps}, Case: writtenCase{input: "in", answer: "7"}}
}

func TestAMessageShows30LinesOfSteps(t *testing.T) {
	for _, c := range []struct {
		step    string
		count   int
		isWhole bool
	}{{"a", 30, true}, {"a", 31, false}, {"a\nb", 15, true}, {"a\nb", 16, false}} {
		text, isWhole := explanationOf(c.step, c.count).Text(chat.MaxText)
		if isWhole != c.isWhole || strings.Count(text, "a")+strings.Count(text, "b") != 30 {
			t.Errorf("%d steps give %q", c.count, text)
		}
	}
}

func TestWhatAMessageLeavesOutGoesIntoAFile(t *testing.T) {
	v := english(t)
	for _, c := range []struct{ steps, input, answer, files int }{
		{30, longestQuote, longestQuote, 0}, {31, 1, 1, 1}, {1, longestQuote + 1, 1, 1}, {1, 1, longestQuote + 1, 1},
	} {
		e := explanationOf("a", c.steps)
		e.Case = writtenCase{input: strings.Repeat("가", c.input), answer: Answer(strings.Repeat("1", c.answer))}
		if _, files := e.Fit(v, chat.MaxText, true); len(files) != c.files {
			t.Errorf("%+v gives %d files", c, len(files))
		}
	}
}

func TestAnExplanationLeavesRoomForAPicturesKey(t *testing.T) {
	v := english(t)
	for width := 50; width < 150; width++ {
		e := explanationOf(strings.Repeat("a", width), 30)
		e.Case = writtenCase{input: strings.Repeat("1", longestQuote), answer: "7"}
		if length := chat.Length(e.Message(v, true).Text); length > chat.MaxText-chat.KeyRoom {
			t.Errorf("steps of %d give %d units", width, length)
		}
	}
}

func TestShortenKeepsBothEnds(t *testing.T) {
	for text, want := range map[string]string{"😀😁😂😃": "😀😁😂😃", "😀😁😂😃😄": "😀😁…😃😄", "abcdefghij": "ab…ij"} {
		if got := Shorten(text, 4); got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestAProblemPointsOnlyAtAPlaceInTheText(t *testing.T) {
	v := english(t)
	for _, c := range []struct {
		input string
		bad   games.InputError
		want  string
	}{
		{"1 x", games.InputError{Kind: games.Unexpected, Pos: 2, Text: "x"}, "```\n1 x\n  ^\n```\n`x` does not belong here."},
		{" ", games.InputError{Kind: games.Empty}, "There is nothing to read."},
		{"1 x", games.InputError{Kind: games.NoInput}, "I found no input in that."},
		{"1 x", games.InputError{Kind: games.Unexpected, Where: "n", Text: strings.Repeat("x", 25)},
			"`" + strings.Repeat("x", 24) + "…` does not belong here."},
	} {
		if got, _ := Problem(v, c.input, &c.bad); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
