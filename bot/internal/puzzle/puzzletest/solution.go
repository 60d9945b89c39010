package puzzletest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// longestSolution leaves room in a message for the hint's heading.
const longestSolution = 1850

// checkSolution runs solution.py against the solver. The exhaustive pass adds an input of each large size.
func checkSolution(t *testing.T, p puzzle.Puzzle) {
	if chat.Length(p.Solution) > longestSolution ||
		!strings.Contains(p.Solution, "def solution("+p.Signature.Names()+"):") {
		t.Fatalf("solution.py must define solution(%s), in at most %d characters", p.Signature.Names(), longestSolution)
	}
	effort.NeedProgram(t, "python3")
	path := filepath.Join(t.TempDir(), "solution.py")
	if err := os.WriteFile(path, []byte(p.Solution), 0o600); err != nil {
		t.Fatal(err)
	}
	python, err := runner.File(t.Context(), path, p.Signature, 10*time.Second)
	if err != nil {
		t.Fatal(err)
	}
	defer python.Close()
	cases := p.Coach.Sample(effort.Pick(30, 100))
	for _, example := range p.Examples {
		cases = append(cases, read(t, p, example.Input))
	}
	if effort.IsExhaustive() {
		for _, stage := range p.Coach.Stages[p.Coach.Quick:] {
			cases = append(cases, first(stage, 1)...)
		}
	}
	for _, c := range cases {
		result, err := python.Run(t.Context(), c)
		if err != nil || (coach.Observation{Case: c, Got: result.Got}).IsWrong() {
			t.Fatalf("%.300s: got %.300v (%v), want %.300s", c, result, err, c.Answer())
		}
	}
}
