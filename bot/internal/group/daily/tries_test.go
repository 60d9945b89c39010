package daily_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/games/archery"
)

// missDaily spends tries at the day's archery puzzle, each on all arrows in one ring.
func missDaily(r *bottest.Room, who string, tries int) {
	r.T.Helper()
	r.Command(who, "daily", "archery")
	for ring := range tries {
		var volley archery.Volley
		volley[ring] = r.ArcheryPuzzle().Apeach().Arrows()
		r.Has(r.Shoot(who, volley), "can be beaten", "!🟩")
	}
}

// bestInPractice solves the one practice puzzle that is stored.
func bestInPractice(r *bottest.Room, t *testing.T) archery.Volley {
	t.Helper()
	var state struct{ Puzzle json.RawMessage }
	if err := json.Unmarshal([]byte(r.Rows(t, `SELECT state FROM attempts WHERE day = 0`)), &state); err != nil {
		t.Fatal(err)
	}
	puzzle, err := archery.LoadPuzzle(state.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	best, _ := archery.Solve(puzzle.Apeach())
	return best
}

func TestAnOldControlSpendsNoTry(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "daily", "dart")
	submit := r.Find("ann", "Submit")
	r.Press("ann", "ring S")
	r.Has(r.Press("ann", "Submit"), "Try 2 of 3")
	r.Press("ann", "ring D") // so that it would be a new try, and no free repeat
	r.Has(r.Use("ann", submit), "out of date", "Try 2 of 3")
}

func TestAControlOfAnEarlierPracticeIsOld(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.SolveDaily("ann", "dart")
	r.Press("ann", "Practice")
	submit := r.Find("ann", "Submit")
	r.Press("ann", "Practice")
	r.Press("ann", "ring S")
	r.Has(r.Use("ann", submit), "out of date", "Try 1 of 3")
}

func TestPracticeStartsNoStreak(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	missDaily(r, "ann", 3)
	r.Press("ann", "Practice")
	r.Has(r.Shoot("ann", bestInPractice(r, t)), "practice", "Solved on the first try")
	r.Has(r.Command("ann", "stats"), "Points in the last", "!streak")
}

func TestTheFewestTriesLeadAndWinTheDay(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	// Results are read in the order of ids, so slower solvers stand both before and after the fastest.
	misses := map[string]int{"ann": 1, "cy": 2}
	for _, who := range []string{"ann", "bo", "cy", "di"} {
		missDaily(r, who, misses[who])
		r.ShootBest(who)
	}
	missDaily(r, "al", 3)
	r.Has(r.Command("ann", "daily"), "bo · 🏹 1/3\n▫️ di · 🏹 1/3\n▫️ ann · 🏹 2/3\n▫️ cy · 🏹 3/3\n▫️ al · 🏹 X/3")
	r.Restart(24 * time.Hour)
	r.Has(r.Command("ann", "daily"), "Yesterday's winners**\n🏹 1/3 · bo, di\n")
}
