package bottest

import (
	"database/sql"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"

	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// Seat opens a table and starts it.
func (r *Room) Seat(game string, people ...string) {
	r.Command(people[0], "play", game)
	for _, who := range people[1:] {
		r.Press(who, r.Say("table.button.join"))
	}
	r.Press(people[0], r.Say("table.button.start"))
}

// PressUnderMore presses More, and then one of the buttons behind it.
func (r *Room) PressUnderMore(who, label string) string {
	r.T.Helper()
	return r.Use(who, r.FindUnderMore(who, label))
}

// FindUnderMore presses More, and leaves no trace of its message.
func (r *Room) FindUnderMore(who, label string) Usable {
	r.T.Helper()
	r.Press(who, r.Say("table.button.more"))
	found := r.Find(who, label)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Posts = r.Posts[:len(r.Posts)-1]
	return found
}

// Forfeit leaves a running game.
func (r *Room) Forfeit(who string) string {
	r.T.Helper()
	r.PressUnderMore(who, r.Say("table.button.leave"))
	r.Press(who, r.Say("table.button.forfeit"))
	return r.Board().Text
}

// Resign makes a move and then forfeits, which is a rated loss.
func (r *Room) Resign(who string) string {
	r.T.Helper()
	board := r.Board()
	move := board.Rows[0].Buttons[len(board.Rows[0].Buttons)-1]
	r.Use(who, Usable{Label: move.Label, Control: move.Control, Source: board})
	return r.Forfeit(who)
}

func (r *Room) IsPlaying() bool {
	rows := r.Board().Rows
	return len(rows) > 0 && slices.ContainsFunc(rows[len(rows)-1].Buttons, func(b chat.Button) bool {
		return b.Label == r.Say("table.button.more")
	})
}

func (r *Room) MoveAtLength(game, who string) {
	if !r.IsPlaying() {
		return
	}
	first := r.Board().Rows[0].Buttons[0]
	if shown := r.Use(who, Usable{Label: first.Label, Control: first.Control, Source: r.Board()}); game == "archery" &&
		strings.Contains(shown, "`_") {
		r.Press(who, r.Say("archery.type"))
		var arrows int
		_, _ = fmt.Sscan(regexp.MustCompile(`\d+`).FindString(r.Forms[r.Person(who).ID].form.Title), &arrows)
		r.Fill(who, strings.Join(strings.Fields("10 9 8 7 6 5 4 3 2 1")[:arrows], " "))
	}
}

// Duel opens a relaxed game of darts, and plays its first round.
func (r *Room) Duel() {
	r.Command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo")
	r.Press("ann", "Steady")
	r.Press("bo", "Bold")
}

// CopyTables copies the room's one table, as t0, t1 and so on, with a number after each person's id and name.
func (r *Room) CopyTables(t testing.TB, copies int) *sql.DB {
	db := storetest.Open(t, r.Options.Database)
	for _, statement := range []string{
		`INSERT INTO game_tables SELECT 't' || i, game, group_id, channel_id, language, opened_at, changed_at, version, phase,
			host_id || i, due_at + i, round_ms, state, match_json, settled_at, relaxed, post_at + i, night_id
			FROM n, game_tables`,
		`INSERT INTO seats SELECT 't' || i, seat, user_id || i, name || i FROM n, seats`,
		`INSERT INTO messages SELECT 'table:t' || i, viewer_id, edition, language, token, token_at, channel_id, message_id,
			wanted, 0, 0, NULL, 0, NULL, is_slow, NULL, needed FROM n, messages`,
	} {
		storetest.Exec(t, db, storetest.Counting(copies)+statement)
	}
	return db
}

// Pick presses one of the buttons in the first row of the newest public message.
func (r *Room) Pick(who string, button int) string {
	board := r.Board()
	picked := board.Rows[0].Buttons[button]
	return r.Use(who, Usable{Label: picked.Label, Control: picked.Control, Source: board})
}
