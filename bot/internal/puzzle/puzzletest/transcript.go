package puzzletest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/golden"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// transcript gathers what a puzzle says in one language, under headings.
type transcript struct {
	strings.Builder
	t      *testing.T
	p      puzzle.Puzzle
	v      *locale.Voice
	folder string
}

// checkGoldens compares the transcript of each language, and the examples' pictures, with the files in a folder.
func checkGoldens(t *testing.T, p puzzle.Puzzle, folder string) {
	if p.HasQuestions {
		checkQuestionGoldens(t, p, folder)
	}
	for _, v := range Catalogue(t, p).Voices() {
		said := &transcript{t: t, p: p, v: v, folder: folder}
		said.section("rules", puzzle.Heading(v, p.Name), p.Link(v), v.Say(p.Name+".rules"))
		said.examples()
		said.wrongAnswers()
		said.section("hints", v.Say(p.Name+".hint.notice"), v.Say(p.Name+".hint.algorithm"))
		said.section("a pass",
			v.Say("check.passed.chosen", "count", len(p.Coach.TrapCases()), "hard", v.Say(p.Name+".hard_inputs")))
		said.diagnoses()
		if strings.Contains(said.String(), locale.Missing) {
			t.Errorf("the %s transcript lacks words:\n%s", v.Language, said)
		}
		golden.Text(t, filepath.Join(folder, string(v.Language)+".golden"), said.String())
	}
}

func (s *transcript) section(heading string, lines ...string) {
	fmt.Fprintf(s, "## %s\n%s\n\n", heading, chat.Lines(lines...))
}

// picture returns a picture's words. What it shows has no words, so only the English one is compared.
func (s *transcript) picture(picture *chat.Picture, name string) string {
	if picture == nil {
		return ""
	}
	if s.v.Language == locale.English {
		file, err := picture.Draw()
		if err != nil {
			s.t.Fatal(err)
		}
		golden.Picture(s.t, filepath.Join(s.folder, name+".png"), file)
	}
	return chat.Lines(chat.Small(picture.Key), "("+name+".png: "+picture.Alt+")")
}

func (s *transcript) examples() {
	const most, mostDrawn = 4, 2
	for i, example := range s.p.Examples[:min(len(s.p.Examples), most)] {
		e := read(s.t, s.p, example.Input).Explain(s.v)
		name := "example-" + strconv.Itoa(i+1)
		drawn := ""
		if i < mostDrawn {
			drawn = s.picture(e.Picture, name)
		}
		s.section(name, e.Message(s.v, true).Text, drawn)
	}
}

// wrongAnswers claims, for each of two inputs, the answer of the other.
func (s *transcript) wrongAnswers() {
	var inputs []puzzle.Input
	for _, example := range s.p.Examples {
		inputs = append(inputs, read(s.t, s.p, example.Input))
	}
	for _, trap := range s.p.Coach.TrapCases() {
		inputs = append(inputs, trap.(puzzle.Input))
	}
	one := inputs[0]
	other := inputs[slices.IndexFunc(inputs, func(next puzzle.Input) bool { return next.Answer() != one.Answer() })]
	for _, pair := range [][2]puzzle.Input{{one, other}, {other, one}} {
		wrong := pair[1].Answer()
		s.section("a wrong answer",
			puzzle.Quote(wrong)+" for "+puzzle.Quote(pair[0].Answer())+": "+pair[0].Refute(s.v, wrong))
	}
}

// diagnoses gives each mistake's words, and what it makes of its first trap.
func (s *transcript) diagnoses() {
	for _, mistake := range s.p.Coach.Mistakes {
		shown := ""
		at := slices.IndexFunc(s.p.Coach.Traps(), func(trap coach.Trap) bool { return trap.Mistake == mistake.Name })
		if at >= 0 {
			trap := s.p.Coach.Traps()[at]
			got := mistake.Variants[0](trap.Case)
			ends := map[coach.Outcome]coach.Answer{coach.Crashed: "a crash", coach.TimedOut: "no end"}
			shown = fmt.Sprintf("%s gives %s, not %s", trap, cmp.Or(got.Answer, ends[got.Outcome]), trap.Answer())
		}
		s.section(mistake.Name, shown, puzzle.Diagnosis(s.v, []coach.Mistake{mistake}))
	}
}
