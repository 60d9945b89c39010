package calc_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestHelpPutsThePuzzleBeforeTheGame(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		for _, game := range puzzles.All().WithCommands().Names() {
			puzzle, play, _ := strings.Cut(r.Command("ann", "help", game), r.Say("help.play", "game", r.Say(game+".title")))
			r.Has(play, r.Say(game+".table_rules"))
			r.Has(puzzle, r.Say(game+".rules"), "!"+r.Say("help.traps.intro"))
		}
	})
}

func TestTheCatalogueLeadsToEveryPuzzle(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		r.Bare = true
		r.Command("ann", "help")
		r.Has(r.Press("ann", r.Say("help.button.puzzles")), r.Say("puzzle.level", "level", 2))
		r.Has(r.Press("ann", r.Say("catalogue.by.test")), r.Say("test.winter", "year", 2019))
		r.Has(r.Press("ann", r.Say("catalogue.by.topic")), r.Say("technique.dp"))
		r.Press("ann", r.Say("catalogue.by.test"))
		for _, game := range puzzles.All() {
			number := strconv.Itoa(game.Source.Number)
			for _, u := range r.Controls("ann") {
				if u.Value == game.Source.Test.Key() {
					r.Use("ann", u)
				}
			}
			r.Has(r.Press("ann", number), r.Say(game.Name+".rules"), "/lessons/"+number+">)")
			r.Has(r.Press("ann", r.Say("help.traps")), r.Say("help.traps.intro"), "||")
			r.Has(r.Press("ann", r.Say("help.example")), game.Examples[0].Input[:5], "/lessons/"+number+">)")
			r.Posts = r.Posts[:2]
		}
	})
}

func TestHelpOpensWithThreeThingsThatTakeOnlyButtons(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		newest := func() *bottest.Post { return r.Posts[len(r.Posts)-1] }
		start := func(key string) string {
			r.Posts = nil
			r.Command("ann", "help")
			return r.Press("ann", r.Say(key))
		}
		start("help.button.solve")
		r.Has(r.Fill("ann", "1S2D*3T"), "37")
		if newest().Only == "" || len(r.Posts[0].Rows[0].Buttons) != 3 {
			t.Errorf("the answer is for %q, and the first row has %v", newest().Only, r.Posts[0].Rows[0].Buttons)
		}

		start("help.button.check")
		for !strings.Contains(bottest.Transcribe(newest().Message, true), "258707") {
			r.Press("ann", r.Say("puzzle.page.on"))
		}
		r.Press("ann", "258707")
		r.Press("ann", "Python")
		if newest().Only == "" || newest().Files[0].Name != "check-cards.py" {
			t.Errorf("got %q for %q", newest().Text, newest().Only)
		}

		for key, want := range map[string]string{
			"archery.title":     r.Say("archery.pitch"),
			"help.button.night": r.Say("night.pitch"), "help.button.daily": "2026-03-02",
		} {
			start("help.button.play")
			r.Press("ann", r.Say(key))
			r.Has(r.Board().Text, want)
		}
		r.Has(start("help.button.commands"), "/"+r.Say("command.night.name"), "/"+r.Say("command.forget.name"))
	})
}

func TestHelpExplainsANightAndTheQuizByEitherLanguagesName(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for typed, want := range map[string]string{"night": "[Game night]*", "quiz": "[Play]*", "퀴즈": "[Play]*"} {
		r.Command("ann", "help", typed)
		r.Has(bottest.Transcribe(r.Newest().Message, true), want)
	}
}

func TestTheCatalogueMarksTheOpenShelfAndWhatIsPassed(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Check("ann", "crane", "")
	r.Command("ann", "help")
	if shelves := r.Press("ann", "Puzzles"); strings.Count(shelves, "✅") != 1 {
		t.Errorf("one puzzle is passed, and the shelves are:\n%s", shelves)
	}
	r.Press("ann", "Level 2")
	r.Has(bottest.Transcribe(r.Newest().Message, true), "{Level 1} {Level 2}* {Level 3} ")
}

func TestAHintsStepIsFrom1To3(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for step, want := range []string{"!/3", "**1/3", "**2/3", "**3/3", "!/3"} {
		r.Command("ann", "help")
		forged := bottest.Usable{Control: chat.NewControl("hint", "cache", strconv.Itoa(step)), Source: r.Newest()}
		r.Has(r.Use("ann", forged), want)
		if isInPlace := r.Newest() == forged.Source; isInPlace != (step == 2) {
			t.Errorf("step %d is shown in the wrong message", step)
		}
	}
}
