package puzzletest

import (
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/golden"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles/quiz"
)

var argumentName = regexp.MustCompile("`\\w+: ")

func checkQuiz(t *testing.T, p puzzle.Puzzle) {
	random := rand.New(rand.NewPCG(1, 1))
	if !p.HasQuestions {
		t.Skip("it cannot be done in the head")
	}
	for _, v := range Catalogue(t, p).Voices() {
		finished(t, "the rule in brief", v.Say(p.Name+".brief"), longestQuestion)
		for i := range effort.Pick(8, 30) {
			question := read(t, p, p.Question(random).String())
			posed := question.Pose(v)
			text := chat.Lines(posed.Text, posed.Diagram)
			finished(t, "a question", text, longestQuestion)
			finished(t, "its answer", string(question.Answer()), longestChoice)
			hasKorean := strings.ContainsFunc(text+string(question.Answer()), func(r rune) bool {
				return unicode.Is(unicode.Hangul, r)
			})
			switch {
			case !question.IsPossible(question.Answer()):
				t.Fatalf("the right answer to %s is said to be impossible", question)
			case argumentName.MatchString(text), hasKorean && v.Language == locale.English:
				t.Fatalf("a question is not in its language's words:\n%s", text)
			case (posed.Picture == nil) != (posed.Diagram == ""):
				t.Fatal("a question has a figure or a diagram, and needs both or neither")
			case i == 0:
				checkPicture(t, posed.Picture)
			}
		}
	}
}

// checkQuestionGoldens keeps what three questions look like, with their choices.
func checkQuestionGoldens(t *testing.T, p puzzle.Puzzle, folder string) {
	const questions = 3
	said := &transcript{t: t, p: p, folder: folder}
	for _, v := range Catalogue(t, p).Voices() {
		said.v = v
		said.section("the rule", v.Say(p.Name+".brief"))
		random := rand.New(rand.NewPCG(1, 1))
		for i := range questions {
			asked, isAsked := quiz.Ask(p, random)
			if !isAsked {
				t.Fatal("too few possible wrong answers are found for a question")
			}
			input := read(t, p, asked.Input)
			posed := input.Pose(v)
			lines := []string{posed.Text, posed.Diagram}
			if i == 0 {
				lines = append(lines, said.picture(posed.Picture, "question"))
			}
			for at, choice := range asked.Choices {
				if !input.IsPossible(choice.Answer) {
					t.Errorf("%s is no possible answer to %s", choice.Answer, input)
				}
				note := map[bool]string{false: choice.Mistake, true: "right"}[at == int(asked.Right)]
				lines = append(lines, strings.TrimSpace("- "+string(choice.Answer)+" "+note))
			}
			said.section("a question", lines...)
		}
	}
	golden.Text(t, filepath.Join(folder, "questions.golden"), said.String())
}
