package board_test

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/table"
)

func TestAHostCanEndTablesInAChannelThatIsLost(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.IsInServer = true
		for range table.MaxHosted {
			r.Has(r.Command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo"), "<@id-of-bo>")
			r.Press("ann", r.Board().Rows[0].Buttons[0].Label)
			r.Press("bo", r.Board().Rows[0].Buttons[0].Label)
		}
		r.Group, r.Names["ann"] = "elsewhere", "Secret"
		end := func(number int) string { return r.Say("hosted.button", "number", number) }
		cost := func(key string) string { return r.Say(key, "number", 1, "game", r.Say("dart.title")) }
		r.Has(r.Command("ann", "play", "cards"), r.Say("table.too_many", "tables", 5), cost("hosted.loss"), "bo")
		last := r.Find("ann", end(table.MaxHosted))
		r.Use("bo", last)
		r.Has(r.Rows(t, `SELECT COUNT(*) FROM game_tables WHERE phase = 'playing'`), "5")
		r.Has(r.Use("ann", last), r.Say("hosted.ended"), "**4.**", "!**5.**")
		r.Has(r.Rows(t, `SELECT name, games, wins FROM standings ORDER BY name`), "ann 1 0; bo 1 1")

		r.BeforePost = func() error { return chat.ErrGone }
		r.Idle(bottest.Day)
		r.Has(r.Use("ann", last), cost("hosted.free"))
		r.Press("ann", end(1))
		r.Has(r.Rows(t, `SELECT COUNT(*), (SELECT MAX(games) FROM standings) FROM game_tables WHERE phase = 'playing'`),
			"3 1")
		r.Has(r.Command("ann", "play", "cards"), r.Say("cards.title"), "!**1.**")
	})
}
