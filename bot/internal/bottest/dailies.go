package bottest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzles/quiz"
	"github.com/starshot/starshot/games/archery"
	"github.com/starshot/starshot/games/cards"
	"github.com/starshot/starshot/games/dart"
)

// NewestPuzzle loads the puzzle of the latest day that has one.
func NewestPuzzle[T any](r *Room, game string, load func([]byte) (T, error)) T {
	var stored string
	for day := groupdb.Day(r.Now().Unix()/86400 + 1); stored == ""; day-- {
		_ = r.App.Settings.Store.Read(context.Background(), func(tx groupdb.Tx) (err error) {
			stored, err = tx.Puzzle(day, game)
			return err
		})
	}
	puzzle, err := load([]byte(stored))
	if err != nil {
		r.T.Fatalf("%v", err)
	}
	return puzzle
}

func (r *Room) ArcheryPuzzle() archery.Puzzle { return NewestPuzzle(r, "archery", archery.LoadPuzzle) }

func (r *Room) Shoot(who string, volley archery.Volley) string {
	rings := ""
	for i, count := range volley {
		rings += strings.Repeat(fmt.Sprint(archery.Value(i), " "), count)
	}
	r.Press(who, r.Say("archery.type"))
	return r.Fill(who, rings)
}

func (r *Room) ShootBest(who string) string {
	best, _ := archery.Solve(r.ArcheryPuzzle().Apeach())
	return r.Shoot(who, best)
}

func (r *Room) SolveDaily(who, game string) (text string) {
	r.Command(who, "daily", game)
	switch game {
	case "archery":
		return r.ShootBest(who)
	case "dart":
		puzzle := NewestPuzzle(r, game, dart.LoadPuzzle)
		for i, throw := range puzzle.Solution() {
			r.Press(who, r.Say("dart.menu."+[]string{"none", "star", "oops"}[throw.Prize], "throw", i+1))
		}
		r.Press(who, r.Say("dart.menu."+[]string{"", "single", "double", "triple"}[puzzle.Solution()[puzzle.Hidden()].Ring],
			"throw", puzzle.Hidden()+1))
		return r.Press(who, r.Say("dart.menu.submit"))
	}
	for _, step := range cards.Solve(NewestPuzzle(r, game, cards.LoadGame)).Steps() {
		labels := []string{r.Say("cards.choice.neither"), r.Say("cards.choice.one", "card", step.Drawn[0]),
			r.Say("cards.choice.one", "card", step.Drawn[1]), r.Say("cards.choice.both")}
		for _, u := range r.Controls(who) {
			if u.Label == labels[step.Choice] {
				text = r.Use(who, u)
				break
			}
		}
	}
	return text
}

// SolveAfter misses the archery daily some times, and then solves it if a try is left.
func (r *Room) SolveAfter(who string, misses int) {
	r.Command(who, "daily", "archery")
	best, _ := archery.Solve(r.ArcheryPuzzle().Apeach())
	arrows := 0
	for _, count := range best {
		arrows += count
	}
	for miss := range misses {
		var volley archery.Volley
		volley[len(volley)-1-miss] = arrows
		r.Shoot(who, volley)
	}
	if misses < 3 {
		r.ShootBest(who)
	}
}

// SolveGroupsDaily solves the archery puzzle of the group's own date.
func (r *Room) SolveGroupsDaily(who string) string {
	r.Command(who, "daily", "archery")
	var stored string
	err := r.App.Settings.Store.Read(context.Background(), func(tx groupdb.Tx) error {
		group, err := r.App.Settings.Of(tx, r.Group)
		if err == nil {
			stored, err = tx.Puzzle(groupdb.DayOf(r.Now().In(group.Zone)), "archery")
		}
		return err
	})
	puzzle, unreadable := archery.LoadPuzzle([]byte(stored))
	if err := errors.Join(err, unreadable); err != nil {
		r.T.Fatalf("%v", err)
	}
	best, _ := archery.Solve(puzzle.Apeach())
	return r.Shoot(who, best)
}

// DailyQuiz reads the questions of the newest one.
func (r *Room) DailyQuiz() []quiz.Question {
	read := func(data []byte) (stored struct{ Questions []quiz.Question }, err error) {
		err = json.Unmarshal(data, &stored)
		return stored, err
	}
	return NewestPuzzle(r, quiz.Name, read).Questions
}

// AnswerDailyQuiz gets the first few questions right, and the others wrong.
func (r *Room) AnswerDailyQuiz(who string, right int) (text string) {
	r.Command(who, "daily", quiz.Name)
	for i, q := range r.DailyQuiz() {
		pick := int(q.Right)
		if i >= right {
			pick = (pick + 1) % len(q.Choices)
		}
		text = r.Use(who, r.Controls(who)[pick])
	}
	return text
}
