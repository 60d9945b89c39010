package board_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/puzzles/quiz"
)

// reveal is how long one lasts, with the usual round.
const reveal = 10 * time.Second

// rightAt reads which answer is right from the newest stored quiz.
func rightAt(t *testing.T, r *bottest.Room, question int) int {
	t.Helper()
	return int(storedQuiz(t, r)[question].Right)
}

func storedQuiz(t *testing.T, r *bottest.Room) []quiz.Question {
	t.Helper()
	var stored struct{ Questions []quiz.Question }
	match := r.Rows(t, `SELECT match_json FROM game_tables ORDER BY opened_at DESC, id DESC LIMIT 1`)
	if err := json.Unmarshal([]byte(match), &stored); err != nil {
		t.Fatal(err)
	}
	return stored.Questions
}

func TestAQuizOfEightFitsAndEndsWithItsWorkings(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		people := bottest.Guests(8)
		for _, who := range people {
			r.Names[who] = who + strings.Repeat("_", 30)
		}
		for _, r.Bare = range []bool{false, true} {
			r.Posts = nil
			r.Command("p0", "play", "quiz")
			r.Press("p0", r.Say("table.questions", "count", 5))
			for _, who := range people[1:] {
				r.Press(who, r.Say("table.button.join"))
			}
			for r.Press("p0", r.Say("table.button.start")); r.IsPlaying(); r.Pass(reveal) {
				r.Press("p0", r.Say("table.button.view"))
				for i, who := range people {
					r.Pick(who, i%4)
				}
				r.Has(r.Board().Text, "💡")
			}
			r.Has(r.Press("p0", r.Say("table.button.review")), r.Say("quiz.review"))
			for question := range 10 {
				r.Has(r.Press("p0", strconv.Itoa(question+1)+". "), "`")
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
		if r.Has(r.Board().Text, "Claw machine", "!```", "!💡"); len(r.Board().Files) != 1 {
			t.Fatal("the question has no picture")
		}
		r.Has(r.Pick("ann", 0), "Your move: **A**")
		for i, who := range people[1:] {
			r.Pick(who, i+1)
		}
		r.Restart(time.Second)
		r.Has(r.Board().Text, "found it: +40!", " picked ", "Next question", "!"+r.Say("crane.brief"))
		told += r.Board().Text
		r.Pass(reveal + 5*time.Second)
	}
	r.Has(told, "🪤")
	r.Pass(2 * time.Minute)
	r.Has(r.Board().Text, "Nobody found", "No answer")
	r.Bare = true
	r.Press("ann", "Rematch")
	r.Press("ann", "Start")
	r.Press("ann", "Start without")
	r.Has(r.Board().Text, "Claw machine", "```")
}

func TestEqualScoresArePartedByTheTimeOverRightAnswers(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("quiz", "ann", "bo")
	for question := range 5 {
		right := rightAt(t, r, question)
		first, second := "bo", "ann"
		if question == 2 { // both are wrong, and so bo's long thought costs nothing
			right = (right + 1) % 4
			first, second = second, first
			r.Pass(time.Minute)
		}
		r.Pass(5 * time.Second)
		r.Pick(first, right)
		r.Pass(time.Second)
		r.Pick(second, right)
		r.Pass(reveal)
	}
	r.Has(r.Board().Text, "bo wins!", "Won on the tie-break", "bo · **40** 🟩🟩🟥🟩🟩 · 20.0 s", "ann · **40** 🟩🟩🟥🟩🟩 · 24.0 s")
}

func TestSomebodyWhoHasLeftIsNoRivalWhoMissed(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("quiz", "ann", "bo", "cy")
	r.Resign("cy")
	right := rightAt(t, r, 0)
	r.Pick("ann", right)
	r.Pick("bo", (right+1)%4)
	r.Has(r.Board().Text, "ann · **20**")
}

func TestAChannelsNextQuizRepeatsNoPuzzle(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	var last []quiz.Question
	for range 4 {
		r.Command("ann", "play", "quiz")
		r.Press("ann", "Level 1")
		r.Press("ann", "Start")
		for _, q := range storedQuiz(t, r) {
			if slices.ContainsFunc(last, func(earlier quiz.Question) bool { return earlier.Puzzle == q.Puzzle }) {
				t.Fatalf("%s comes again", q.Puzzle)
			}
		}
		last = storedQuiz(t, r)
		r.PressUnderMore("ann", "Call it off")
	}
}

func TestARelaxedQuizIsOneSitting(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Command("ann", "play", "quiz", "pace", "relaxed")
		r.Has(r.Press("ann", r.Say("table.theme.study")), r.Say("table.theme.no_study"))
		lobby := r.Board()
		questions := storedQuiz(t, r)
		r.Has(lobby.Text, "!"+r.Say(questions[0].Puzzle+".brief"))
		for _, who := range []string{"bo", "ann", "cy"} {
			shown := r.Press(who, r.Say("quiz.sitting.open"))
			for i, q := range questions {
				r.Has(shown, r.Say(q.Puzzle+".brief"))
				pick := int(q.Right)
				if who == "cy" && i > 0 {
					pick = (pick + 1) % 4
				}
				key := r.Newest().Rows[0].Buttons[pick]
				shown = r.Use(who, bottest.Usable{Label: key.Label, Control: key.Control, Source: r.Newest()})
			}
			r.Has(r.Press(who, r.Say("quiz.fire")), strings.Split(r.Say("quiz.sitting.handed_in", "letters", "|"), "|")[0])
			if rows := r.Newest().Rows; len(rows) > 0 {
				t.Errorf("%s has handed in, and can still press %v", who, rows)
			}
			r.Idle(time.Hour)
		}
		r.Has(r.Press("ann", r.Say("table.questions", "count", 5)), r.Say("table.answered"))
		r.Press("ann", r.Say("table.button.start"))
		r.Has(r.Board().Text, r.Say("table.winners", "winners", 2), "**90** 🟩🟩🟩🟩🟩\n", "**10** 🟩🟥🟥🟥🟥")
	})
}
