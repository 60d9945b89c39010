package board_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func pick(r *bottest.Room, who string, choice int) {
	board := r.Board()
	r.Use(who, bottest.Usable{Label: "an answer", Control: board.Rows[0].Buttons[choice].Control, Source: board})
}

func TestAQuizOfEightFitsAndEndsWithItsWorkings(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		people := bottest.Guests(8)
		for _, who := range people {
			r.Names[who] = who + strings.Repeat("_", 30)
		}
		asked := map[string]bool{}
		for game := 0; len(asked) < len(puzzles.All().WithQuestions()); game++ {
			r.Posts, r.Bare = nil, game > 1
			for r.Seat("quiz", people...); r.IsPlaying(); {
				for _, p := range puzzles.All() {
					if strings.Contains(r.Board().Text, r.Say(p.Name+".brief")) {
						asked[p.Name] = true
					}
				}
				r.Press("p0", r.Say("table.button.view"))
				for i, who := range people {
					pick(r, who, i%4)
				}
				r.Has(r.Board().Text, "💡")
			}
			r.Has(r.Press("p0", r.Say("table.button.review")), r.Say("quiz.review"))
			for round := range 5 {
				r.Has(r.Press("p0", strconv.Itoa(round+1)+". "), "`")
			}
			if game == 60 {
				t.Fatalf("only %d puzzles were asked", len(asked))
			}
		}
	})
}

func TestAQuizScoresByHowFewWereRightAndNamesTheTraps(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "study", "crane")
	r.Command("ann", "play", "quiz")
	r.Press("ann", "study set")
	people := []string{"ann", "bo", "cy", "di"}
	for _, who := range people[1:] {
		r.Press(who, "Join")
	}
	r.Has(r.Press("bo", "Level 1"), "Only the host")
	r.Press("ann", "Start")
	told := ""
	for range 4 {
		if r.Has(r.Board().Text, "Claw machine"); len(r.Board().Files) != 1 {
			t.Fatal("the question has no picture")
		}
		for i, who := range people {
			pick(r, who, i)
		}
		r.Restart(time.Second)
		r.Has(r.Board().Text, "found it: +40!")
		told += r.Board().Text
	}
	r.Has(told, "🪤")
	r.Pass(2*time.Minute + time.Second)
	r.Has(r.Board().Text, "Nobody found", "No answer")
	r.Press("ann", "Rematch")
	r.Press("ann", "Start")
	r.Press("ann", "Start without")
	r.Has(r.Board().Text, "Claw machine")
}

func TestARelaxedQuizKeepsItsFirstQuestionOnceAGuestHasAnswered(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "quiz", "pace", "relaxed")
	r.Has(r.Press("ann", "study set"), "no study set")
	pick(r, "ann", 0)
	r.Has(r.Press("ann", "Level 1"), "✅ ann")
	_, question, _ := strings.Cut(r.Board().Text, "\n\n")
	pick(r, "bo", 1)
	r.Has(r.Press("ann", "Level 2"), "already started")
	r.Has(r.Board().Text, question[:40])
	pick(r, "ann", 2)
	first := r.Board()
	r.Press("ann", "Start")
	r.Has(first.Text, "after round 1", "💡", "bo ·", "moved further down")
	r.Has(r.Board().Text, "question 2 of 5")
}
