package bot

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

func guests(size int) (people []string) {
	for i := range size {
		people = append(people, fmt.Sprint("p", i))
	}
	return people
}

// startNight signs people up, starts, and opens their private boards if they need them.
func (r *room) startNight(people ...string) {
	r.command(people[0], "night")
	for _, who := range people[1:] {
		r.pressPublic(who, "table.button.join")
	}
	r.pressPublic(people[0], "table.button.start")
	for i := 0; len(people) > 8 && i < len(people); i++ {
		r.pressPublic(people[i], "night.button.play")
	}
}

func (r *room) pressPublic(who, key string) string {
	r.t.Helper()
	board, label := r.board(), r.say(key)
	for _, u := range r.controls(who) {
		if u.source == board && u.label == label {
			return r.use(who, u)
		}
	}
	r.t.Fatalf("no %q on:\n%s", label, board.Text)
	return ""
}

// ownBoard is the newest private board of a person.
func (r *room) ownBoard(who string) *post {
	for _, u := range r.controls(who) {
		if strings.HasPrefix(string(u.control), "1:night:") && strings.Contains(string(u.control), ":p") && u.source.only != "" {
			return u.source
		}
	}
	return &post{}
}

// nightMove finds a move that is always allowed, on a person's private board if they have one.
func (r *room) nightMove(who string) (move usable, hasMove bool) {
	on := r.ownBoard(who)
	if on.id == "" {
		on = r.board()
	}
	for _, u := range slices.Backward(r.controls(who)) {
		if u.source == on && (strings.Contains(string(u.control), ":pick:") || strings.Contains(string(u.control), ":random:")) {
			return u, true
		}
	}
	return usable{}, false
}

func (r *room) isNightOver() bool {
	return len(r.board().Rows) == 0 || r.board().Rows[0].Buttons[0].Label == r.say("table.button.rematch")
}

// playNight lets people move, and time pass if none of them can, until the public message says something or the night is over.
func (r *room) playNight(until string, people ...string) {
	r.t.Helper()
	isThere := func() bool { return until != "" && strings.Contains(r.board().Text, until) || r.isNightOver() }
	for turns := 0; !isThere(); turns++ {
		if turns == 400 {
			r.t.Fatalf("the night is stuck at:\n%s", r.board().Text)
		}
		before := r.board().Text
		for _, who := range people {
			if move, hasMove := r.nightMove(who); hasMove && !isThere() {
				r.use(who, move)
			}
		}
		if r.board().Text == before {
			r.pass(20 * time.Second)
		}
	}
}

func (r *room) publicPosts() (count int) {
	for _, p := range r.posts {
		if p.only == "" {
			count++
		}
	}
	return count
}
