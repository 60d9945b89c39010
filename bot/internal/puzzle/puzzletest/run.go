package puzzletest

import (
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/golden"
	"github.com/starshot/starshot/bot/internal/picture/picturetest"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games"
)

// What a puzzle's own parts may take of a message, so that the rest of any reply has room.
const (
	longestQuickInput = 1500
	longestFrame      = 700 // a working without its steps
	longestRules      = 700
	longestHint       = 600
	longestQuestion   = 400
	longestChoice     = 70
	blockColumns      = 28
)

// Run checks any puzzle, whose package is in a folder. With -update it writes its traps and goldens again.
func Run(t *testing.T, p puzzle.Puzzle, folder string) {
	if golden.IsUpdating() {
		deriveTraps(t, p, folder)
	}
	t.Run("faults", func(t *testing.T) { checkFaults(t, p, folder) })
	t.Run("goldens", func(t *testing.T) { checkGoldens(t, p, filepath.Join(folder, "testdata")) })
	for _, part := range []struct {
		name  string
		check func(*testing.T, puzzle.Puzzle)
	}{
		{"examples", checkExamples}, {"generator", checkGenerator}, {"mistakes", checkMistakes},
		{"shrinking", checkShrinking}, {"words", checkWords}, {"explanations", checkExplanations}, {"quiz", checkQuiz},
		{"solution", checkSolution},
	} {
		t.Run(part.name, func(t *testing.T) { part.check(t, p) })
	}
}

func read(tb testing.TB, p puzzle.Puzzle, text string) puzzle.Input {
	tb.Helper()
	input, err := puzzle.InputOf(p, text)
	if err != nil {
		tb.Fatalf("%.300s: %v", text, err)
	}
	return input
}

func checkExamples(t *testing.T, p puzzle.Puzzle) {
	for _, example := range p.Examples {
		input := read(t, p, example.Input)
		claim, err := p.ReadAnswer(string(example.Answer))
		if input.String() != example.Input || input.Answer() != example.Answer || err != nil || claim != example.Answer {
			t.Errorf("%s gives %s, want %s (%v)", input, input.Answer(), example.Answer, err)
		}
	}
	if len(p.Examples) == 0 || p.Source.Test.Year == 0 || p.Source.Level == 0 {
		t.Error("it lacks examples or a level, or no hiring test has its number")
	}
	isKnown := func(technique puzzle.Technique) bool { return slices.Contains(puzzle.Techniques(), technique) }
	if !slices.ContainsFunc(p.Source.Techniques, isKnown) || slices.ContainsFunc(p.Source.Techniques, not(isKnown)) {
		t.Errorf("its techniques are %v, and should be some of %v", p.Source.Techniques, puzzle.Techniques())
	}
}

// stagesOf leaves all large sizes but the first to the exhaustive pass.
func stagesOf(p puzzle.Puzzle) []iter.Seq[coach.Case] {
	all := p.Coach.Stages
	return effort.Pick(all[:min(p.Coach.Quick+1, len(all))], all)
}

// checkGenerator reads each generated input back, which validates it.
func checkGenerator(t *testing.T, p puzzle.Puzzle) {
	for i, stage := range stagesOf(p) {
		count, isQuick := 1, i < p.Coach.Quick
		if isQuick {
			count = effort.Pick(30, 150)
		}
		for _, next := range first(stage, count) {
			text := next.String()
			if input := read(t, p, text); input.String() != text || input.Answer() != next.Answer() {
				t.Fatalf("%.300s is read as %.300s", text, input)
			}
			if isQuick && len(text) > longestQuickInput {
				t.Fatalf("stage %d is quick, but gives %d bytes", i, len(text))
			}
			if _, fits := p.Signature.Result.Read(string(next.Answer())); !fits {
				t.Fatalf("the answer %.100s is not of the signature's type", next.Answer())
			}
		}
	}
	if p.Coach.All != nil && effort.IsExhaustive() {
		count := 0
		for range p.Coach.All {
			count++
		}
		if count != p.Coach.Count {
			t.Errorf("there are %d inputs, not %d", count, p.Coach.Count)
		}
	}
}

func largest(stages []iter.Seq[coach.Case]) puzzle.Input {
	cases := first(stages[len(stages)-1], 2)
	return slices.MaxFunc(cases, func(a, b coach.Case) int { return a.Size() - b.Size() }).(puzzle.Input)
}

func checkShrinking(t *testing.T, p puzzle.Puzzle) {
	least := coach.Shrink(first(p.Coach.Stages[p.Coach.Quick-1], 1)[0], always, func(coach.Case) bool { return true })
	read(t, p, least.String())
	usual := first(p.Coach.Stages[0], 20)
	if !slices.ContainsFunc(usual, func(c coach.Case) bool { return least.Size() <= c.Size() }) {
		t.Errorf("shrinking stops at %.300s", least)
	}
}

// finished checks a text for missing words, for its length, and for code blocks that a phone cannot show.
func finished(t *testing.T, what, text string, longest int) {
	t.Helper()
	if text == "" || strings.Contains(text, locale.Missing) || chat.Length(text) > longest {
		t.Errorf("%s has %d units, want 1 to %d of finished text:\n%.2000s", what, chat.Length(text), longest, text)
	}
	parts := strings.Split(text, "```")
	for i := 1; i < len(parts); i += 2 {
		for line := range strings.SplitSeq(parts[i], "\n") {
			isWide := strings.ContainsFunc(line, func(r rune) bool { return format.RuneColumns(r) > 1 || unicode.IsControl(r) })
			if len(parts)%2 == 0 || isWide || format.Columns(line) > blockColumns {
				t.Fatalf("%s has a code block that is open, has Hangul or emoji, or is too wide: %q", what, line)
			}
		}
	}
}

func checkWords(t *testing.T, p puzzle.Puzzle) {
	voices := Catalogue(t, p).Voices()
	if files, _ := fs.Glob(p.Words, "*.*.toml"); len(files) != len(voices) {
		t.Errorf("it has the words %v, for %d languages", files, len(voices))
	}
	limits := map[string]int{
		".title": 24, ".problem": 48, ".emoji": 4, ".rules": longestRules, ".hard_inputs": 160,
		".hint.notice": longestHint, ".hint.algorithm": longestHint,
	}
	for _, v := range voices {
		for key, longest := range limits {
			finished(t, p.Name+key, v.Say(p.Name+key), longest)
		}
		for _, mistake := range p.Coach.Mistakes {
			if mistake.Kind != "" && !slices.Contains(coach.Kinds(), mistake.Kind) {
				t.Errorf("%s is of no general kind", mistake.Kind)
			}
			finished(t, mistake.Name, puzzle.MistakeName(v, mistake.Name), 70)
			finished(t, mistake.Name, v.Say("mistake."+mistake.Name+".remedy"), 160)
		}
	}
}

func checkExplanations(t *testing.T, p puzzle.Puzzle) {
	stages := stagesOf(p)
	shown := []coach.Case{read(t, p, p.Examples[0].Input), p.Coach.TrapCases()[0], largest(stages)}
	cases := slices.Concat(shown, p.Coach.Sample(effort.Pick(8, 30)))
	for _, stage := range stages[p.Coach.Quick:max(len(stages)-1, p.Coach.Quick)] {
		cases = append(cases, first(stage, 1)...)
	}
	for _, v := range Catalogue(t, p).Voices() {
		for i, c := range cases {
			e := c.(puzzle.Input).Explain(v)
			what := fmt.Sprintf("the explanation of %.200s", c)
			text, files := e.Fit(v, chat.MaxText/2, true)
			finished(t, what, e.Answer, 300)
			finished(t, what, e.Why, longestFrame)
			finished(t, what, e.Opening+e.Why, longestFrame)
			finished(t, what, text, chat.MaxText/2)
			if files != nil && strings.Contains(string(files[0].Data), locale.Missing) {
				t.Errorf("%s lacks words in its file", what)
			}
			if i < len(shown) || v.Language == locale.English && i%8 == 0 {
				checkPicture(t, e.Picture)
			}
		}
	}
}

func checkPicture(t *testing.T, picture *chat.Picture) {
	if picture != nil {
		finished(t, "a picture's alt text", picture.Alt, 1024)
		finished(t, "a picture's key", picture.Key, 200)
		picturetest.Check(t, picture.Draw)
	}
}

func not[T any](test func(T) bool) func(T) bool { return func(value T) bool { return !test(value) } }

// checkFaults looks in the solver's source for its own kinds of bad input, each of which needs words.
func checkFaults(t *testing.T, p puzzle.Puzzle, folder string) {
	sources, _ := filepath.Glob(filepath.Join(folder, "..", "..", "..", "..", "games", p.Name, "*.go"))
	if len(sources) == 0 {
		t.Fatal("it has no solver in games")
	}
	for _, path := range sources {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range regexp.MustCompile(`games\.Kind += "(.+?)"`).FindAllSubmatch(source, -1) {
			for _, v := range Catalogue(t, p).Voices() {
				finished(t, "a fault's cause", puzzle.PlainCause(v, &games.InputError{Kind: games.Kind(found[1])}), 200)
			}
		}
	}
}

// Benchmark times a puzzle's largest input: solving it, reading it first, and all that a wrong claim about it takes.
func Benchmark(b *testing.B, p puzzle.Puzzle) {
	text := largest(p.Coach.Stages).String()
	catalogue, err := locale.Load(p.Words)
	if err != nil {
		b.Fatal(err)
	}
	v := catalogue.In(locale.English)
	b.Run("solve", func(b *testing.B) {
		input := largest(p.Coach.Stages)
		for b.Loop() {
			input.Solve()
		}
	})
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			read(b, p, text).Answer()
		}
	})
	b.Run("reply", func(b *testing.B) {
		for b.Loop() {
			input := read(b, p, text)
			input.Explain(v).Fit(v, chat.MaxText, true)
			p.Coach.Diagnose([]coach.Observation{{Case: input, Got: coach.Returned(-77)}})
		}
	})
}
