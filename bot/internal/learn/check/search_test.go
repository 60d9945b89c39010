package check

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// scripted is a Runner whose solution is a function, and each of whose cases takes a second.
type scripted struct {
	solve    func(coach.Case) (runner.Result, error)
	cases    []coach.Case
	restarts int
}

func (s *scripted) Run(_ context.Context, c coach.Case) (runner.Result, error) {
	s.cases = append(s.cases, c)
	return s.solve(c)
}

func (s *scripted) Restart()          { s.restarts++ }
func (*scripted) Notes() runner.Notes { return runner.Notes{} }
func (*scripted) Close()              {}

func (s *scripted) now() time.Time { return time.Unix(int64(len(s.cases)), 0) }

func named(name string) puzzle.Puzzle { return puzzles.All().Among([]string{name})[0] }

// smallCache has the stages of 3, 6, 10 and 20 cities, and one large one of 200.
func smallCache() puzzle.Puzzle {
	p := named("cache")
	p.Coach.Stages = p.Coach.Stages[:p.Coach.Quick+1]
	return p
}

func cities(c coach.Case) int { return len(c.Arguments()[1].Entries()) }

func right(c coach.Case) (runner.Result, error) {
	return runner.Result{Got: coach.Result{Answer: c.Answer()}}, nil
}

// from gives a result on inputs of at least so many cities, and is right on the others.
func from(least int, got coach.Result) func(coach.Case) (runner.Result, error) {
	return func(c coach.Case) (runner.Result, error) {
		if cities(c) >= least {
			return runner.Result{Got: got}, nil
		}
		return right(c)
	}
}

func searchOf(p puzzle.Puzzle, solve func(coach.Case) (runner.Result, error)) (*Search, *scripted) {
	s := &scripted{solve: solve}
	return &Search{Puzzle: p, Runner: s, Now: s.now, Progress: func(int, int) {}}, s
}

func TestTheStagesShareTheBudgetAndEachGetsFourCases(t *testing.T) {
	t.Parallel()
	for budget, each := range map[time.Duration]int{0: 4, 50 * time.Second: 10} {
		search, _ := searchOf(smallCache(), right)
		search.Budget = budget
		asked := make([]int, 6)
		search.Progress = func(stage, _ int) { asked[stage]++ }
		report, err := search.Chosen(t.Context())
		// Progress is also told of the case that finds its stage's time up.
		if want := []int{0, each + 1, each + 1, each + 1, each + 1, each + 1}; !slices.Equal(asked, want) {
			t.Errorf("a budget of %v is shared as %v", budget, asked)
		}
		if err != nil || !report.Passed() || report.Tried != len(search.Puzzle.Coach.TrapCases())+5*each {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}

func TestATimeoutIsTooSlowOnlyPastTheQuickStages(t *testing.T) {
	t.Parallel()
	for least, want := range map[int]string{21: "general.too_slow", 11: "general.endless"} {
		search, solution := searchOf(smallCache(), from(least, coach.Timeout()))
		report, err := search.Chosen(t.Context())
		if err != nil || !slices.Equal(coach.Names(report.Mistakes), []string{want}) ||
			(report.LastFine != nil) != (least == 21) {
			t.Errorf("from %d cities: got %+v, %v", least, report, err)
		}
		late := slices.DeleteFunc(solution.cases, func(c coach.Case) bool { return cities(c) < least })
		if len(late) != 2 || solution.restarts != 1 {
			t.Errorf("it waited for %d timeouts, with %d restarts", len(late), solution.restarts)
		}
	}
}

func TestAWrongAnswerOnALargeInputIsShrunkAndRunAgain(t *testing.T) {
	t.Parallel()
	search, solution := searchOf(smallCache(), from(21, coach.Returned(-1)))
	search.Now = func() time.Time { return time.Time{} }
	report, err := search.Chosen(t.Context())
	if err != nil || cities(report.Failure) != 21 || report.LastFine != nil || solution.restarts != reruns {
		t.Errorf("got %+v, %v, after %d restarts", report, err, solution.restarts)
	}
}

func TestOneExhaustionIsForgiven(t *testing.T) {
	t.Parallel()
	for _, outcome := range []coach.Outcome{coach.TimedOut, coach.OutOfMemory} {
		search, solution := searchOf(smallCache(), nil)
		solution.solve = func(c coach.Case) (runner.Result, error) {
			if len(solution.cases) == 3 {
				return runner.Result{Got: coach.Result{Outcome: outcome}}, nil
			}
			return right(c)
		}
		if report, err := search.Chosen(t.Context()); err != nil || !report.Passed() {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}

func TestWhatFailsAlikeOnEveryInputBlamesNone(t *testing.T) {
	t.Parallel()
	for got, want := range map[coach.Result]runner.Obstacle{
		coach.Crash(): runner.AlwaysCrashes, coach.Timeout(): runner.NeverEnds, {Answer: "null"}: runner.NeverAnswers,
		{Outcome: coach.OutOfMemory}: runner.NeverEnds,
	} {
		search, solution := searchOf(smallCache(), from(0, got))
		_, err := search.Chosen(t.Context())
		if obstacle, is := errors.AsType[*runner.Error](err); !is || obstacle.Obstacle != want {
			t.Errorf("%v: got %v", got, err)
		}
		if got.IsExhausted() && len(solution.cases) != 3 { // a trap twice, and the example
			t.Errorf("%v was waited for %d times", got, len(solution.cases))
		}
	}
	search, _ := searchOf(smallCache(), from(3, coach.Crash()))
	if report, err := search.Chosen(t.Context()); err != nil || report.Failure == nil {
		t.Errorf("a crash on some inputs gets %+v, %v", report, err)
	}
}

func TestAMissingReturnBlamesAnInputOnlyIfOthersGetOne(t *testing.T) {
	t.Parallel()
	for least, hasInput := range map[int]bool{0: false, 3: true} {
		search, _ := searchOf(smallCache(), func(c coach.Case) (runner.Result, error) {
			result, err := from(least, coach.Crash())(c)
			result.NoReturn = cities(c) >= least
			return result, err
		})
		if report, err := search.Chosen(t.Context()); err != nil || report.Passed() || (report.Failure != nil) != hasInput {
			t.Errorf("from %d cities: got %+v, %v", least, report, err)
		}
	}
}

func TestASearchStopsAtAnError(t *testing.T) {
	t.Parallel()
	search, solution := searchOf(smallCache(), func(coach.Case) (runner.Result, error) {
		return runner.Result{}, context.Canceled
	})
	if _, err := search.Chosen(t.Context()); !errors.Is(err, context.Canceled) || len(solution.cases) != 1 {
		t.Errorf("got %v after %d cases", err, len(solution.cases))
	}
}

func TestAllCountsEachInputOnce(t *testing.T) {
	t.Parallel()
	p := smallCache()
	p.Coach.All = slices.Values(p.Coach.Sample(20))
	search, _ := searchOf(p, right)
	if report, err := search.All(t.Context()); err != nil || report.Tried != len(p.Coach.Sample(20)) {
		t.Errorf("got %+v, %v", report, err)
	}
}
