package bottest

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

func Guests(size int) (people []string) {
	for i := range size {
		people = append(people, fmt.Sprint("p", i))
	}
	return people
}

// StartNight signs people up, starts, and opens their private boards if they need them.
func (r *Room) StartNight(people ...string) {
	r.Command(people[0], "night")
	for _, who := range people[1:] {
		r.PressPublic(who, "table.button.join")
	}
	r.PressPublic(people[0], "table.button.start")
	for i := 0; len(people) > 8 && i < len(people); i++ {
		r.PressPublic(people[i], "night.button.play")
	}
}

func (r *Room) PressPublic(who, key string) string {
	r.T.Helper()
	board := r.Board()
	label := r.Say(key)
	for _, u := range r.Controls(who) {
		if u.Source == board && u.Label == label {
			return r.Use(who, u)
		}
	}
	r.T.Fatalf("no %q on:\n%s", label, board.Text)
	return ""
}

// OwnBoard is the newest private board of a person.
func (r *Room) OwnBoard(who string) *Post {
	for _, u := range r.Controls(who) {
		if strings.HasPrefix(string(u.Control), "1:night:") &&
			strings.Contains(string(u.Control), ":p") && u.Source.Only != "" {
			return u.Source
		}
	}
	return &Post{}
}

// NightMove finds a move that is always allowed, on a person's private board if they have one.
func (r *Room) NightMove(who string) (move Usable, hasMove bool) {
	on := r.OwnBoard(who)
	if on.ID == "" {
		on = r.Board()
	}
	return r.MoveOn(on)
}

// MoveOn finds a move that is always allowed on one message.
func (r *Room) MoveOn(board *Post) (move Usable, hasMove bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, row := range slices.Backward(board.Rows) {
		for _, b := range slices.Backward(row.Buttons) {
			if !b.Disabled &&
				(strings.Contains(string(b.Control), ":pick:") || strings.Contains(string(b.Control), ":random:")) {
				return Usable{Label: b.Label, Control: b.Control, Source: board}, true
			}
		}
	}
	return Usable{}, false
}

func (r *Room) IsNightOver() bool {
	return len(r.Board().Rows) == 0 || r.Board().Rows[0].Buttons[0].Label == r.Say("table.button.rematch")
}

// PlayNight lets people move, and time pass if none of them can,
// until the public message says something or the night is over.
func (r *Room) PlayNight(until string, people ...string) {
	r.T.Helper()
	isThere := func() bool { return until != "" && strings.Contains(r.Board().Text, until) || r.IsNightOver() }
	for turns := 0; !isThere(); turns++ {
		if turns == 400 {
			r.T.Fatalf("the night is stuck at:\n%s", r.Board().Text)
		}
		before := r.Board().Text
		for _, who := range people {
			if move, hasMove := r.NightMove(who); hasMove && !isThere() {
				r.Use(who, move)
			}
		}
		if r.Board().Text == before {
			r.Pass(20 * time.Second)
		}
	}
}
