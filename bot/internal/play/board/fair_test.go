package board_test

import (
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestATableAtWhichEverybodyTimesOutIsUnrated(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Press("ann", "Random")
	r.Press("bo", "Random")
	r.Pass(5 * time.Minute)
	r.Has(r.Board().Text, "timed out", "!(-")
}

func TestARematchKeepsItsTablesLanguage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Resign("ann")
	r.Language = "ko"
	r.Has(r.Press("bo", "Rematch"), "seats taken")
}

func TestAPrivateBoardOffersOnlyWhatItsPlayerCanPayFor(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("cards", "ann", "bo")
	r.Press("ann", "My view")
	own := r.Posts[len(r.Posts)-1]
	for move := "Keep"; !strings.Contains(own.Text, "🪙1\n"); move = "Grab" {
		r.Press("ann", move)
		r.Press("bo", "Neither")
	}
	keeps, grabs := own.Rows[0].Buttons, own.Rows[1].Buttons
	if keeps[0].Disabled || !keeps[2].Disabled || !grabs[0].Disabled {
		t.Errorf("with one coin, it offers %+v", own.Rows)
	}
}

func TestAQuizGivesNothingAway(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Seat("quiz", "ann", "bo")
		board := r.Board()
		r.Has(r.Apply("ann", "Solve puzzle", board.Text), r.Say("solve.running_quiz"))
		r.Pass(2 * time.Minute)
		own := r.Press("ann", r.Say("table.button.view"))
		next := storedQuiz(t, r)[1]
		r.Has(own, "💡", "!"+r.Say(next.Puzzle+".brief"))
		r.Pass(reveal)
		r.Has(r.Newest().Text, r.Say(next.Puzzle+".brief"), "!💡", "!"+r.Say("quiz.fate.blank"))
	})
}

func TestARelaxedQuizsHostCannotShopForAQuestion(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "quiz", "pace", "relaxed")
	r.Press("ann", "Answer")
	r.Use("ann", r.Controls("ann")[0])
	r.Has(r.Press("ann", "Level 1"), r.Say("table.answered"))
}
