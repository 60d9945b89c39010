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
	public := r.Board()
	r.Press("ann", "My view")
	own := r.Posts[len(r.Posts)-1]
	sawDisabled := false
	for rounds := 0; rounds < 8 && r.IsPlaying() && !sawDisabled; rounds++ {
		for _, row := range own.Rows {
			for _, button := range row.Buttons {
				sawDisabled = sawDisabled || button.Disabled && button.Label == r.Say("cards.choice.both")
			}
		}
		for _, u := range r.Controls("ann") {
			if u.Source == own && u.Label == r.Say("cards.choice.both") {
				r.Has(r.Use("ann", u), "!"+r.Say("cards.illegal"))
			}
		}
		if move, hasMove := r.MoveOn(public); hasMove {
			r.Use("bo", move)
		}
		r.Pass(time.Minute)
	}
	if !sawDisabled {
		t.Errorf("Both stays live:\n%s", &r.Log)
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
		verdict := strings.Index(own, r.Say("quiz.fate.blank"))
		if lastHeading := strings.LastIndex(own, "\n\n"); verdict < 0 || verdict > lastHeading {
			t.Errorf("the verdict stands under the new question:\n%s", own)
		}
	})
}

func TestARelaxedQuizsHostCannotShopForAQuestion(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	first := r.Command("ann", "play", "quiz", "pace", "relaxed")
	for _, theme := range []string{"Level 1", "Level 2", "All levels"} {
		r.Has(r.Press("ann", theme), first)
	}
}
