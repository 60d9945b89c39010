package archery

import (
	"iter"
	"testing"

	"github.com/starshot/starshot/games/internal/matchtest"
)

func everyVolley(arrows int) iter.Seq[Volley] {
	return func(yield func(Volley) bool) {
		var v Volley
		var place func(index, left int) bool
		place = func(index, left int) bool {
			if index == Rings-1 {
				v[index] = left
				return yield(v)
			}
			for v[index] = 0; v[index] <= left; v[index]++ {
				if !place(index+1, left-v[index]) {
					return false
				}
			}
			return true
		}
		place(0, arrows)
	}
}

func literalMargin(apeach, ryan *Volley) (margin int) {
	for i := range 11 {
		switch {
		case apeach[i] == 0 && ryan[i] == 0:
		case ryan[i] > apeach[i]:
			margin += 10 - i
		default:
			margin -= 10 - i
		}
	}
	return margin
}

func winsTieBreak(a, b *Volley) bool {
	for i := 10; i >= 0; i-- {
		if a[i] != b[i] {
			return a[i] > b[i]
		}
	}
	return false
}

// bySubsets tries each of the 1,024 sets of rings that Ryan could take.
func bySubsets(apeach Volley) (best Volley, widest int) {
	arrows := apeach.Arrows()
	widest = -100
	for set := range 1 << 10 {
		var ryan Volley
		left := arrows
		for i := range 10 {
			if set>>i&1 == 1 {
				ryan[i] = apeach[i] + 1
				left -= ryan[i]
			}
		}
		if ryan[10] = left; left < 0 {
			continue
		}
		if margin := literalMargin(&apeach, &ryan); margin > widest || margin == widest && winsTieBreak(&ryan, &best) {
			best, widest = ryan, margin
		}
	}
	return best, widest
}

// byAffordableSubsets is bySubsets, but abandons a set as soon as it takes more arrows than Ryan has.
func byAffordableSubsets(apeach Volley) (best Volley, widest int) {
	widest = -100
	var ryan Volley
	var takeFrom func(first, left int)
	takeFrom = func(first, left int) {
		ryan[10] = left
		if margin := literalMargin(&apeach, &ryan); margin > widest || margin == widest && winsTieBreak(&ryan, &best) {
			best, widest = ryan, margin
		}
		for i := first; i < 10; i++ {
			if apeach[i] < left {
				ryan[i] = apeach[i] + 1
				takeFrom(i+1, left-ryan[i])
				ryan[i] = 0
			}
		}
	}
	takeFrom(0, apeach.Arrows())
	return best, widest
}

func TestEveryInputAgainstSubsets(t *testing.T) {
	stride, inputs, losses := matchtest.Size(307, 7, 1), 0, 0
	for arrows := 1; arrows <= MaxArrows; arrows++ {
		for apeach := range everyVolley(arrows) {
			inputs++
			if arrows > 3 && inputs%stride != 0 { // both lost inputs are among the small ones
				continue
			}
			want, margin := byAffordableSubsets(apeach)
			if inputs%307 == 0 {
				if slow, slowMargin := bySubsets(apeach); slow != want || slowMargin != margin {
					t.Fatalf("%v: the two searches give %v and %v", apeach, slow, want)
				}
			}
			got, wins := Solve(apeach)
			if got != want || wins != (margin > 0) || Score(apeach, got).Margin() != margin {
				t.Fatalf("%v: got %v, %v; want %v by %d", apeach, got, wins, want, margin)
			}
			if !wins {
				losses++
			}
		}
	}
	if inputs != 352_715 || losses != 2 {
		t.Errorf("%d inputs, %d of them lost", inputs, losses)
	}
}

// Trying every volley assumes nothing about which ones are worth shooting.
func TestAgainstEveryVolley(t *testing.T) {
	random := matchtest.Random(1)
	for trial := range matchtest.Size(20, 200, 200) {
		apeach := weightedVolley(1+trial%MaxArrows, random)
		first, second, widest, ties := Volley{}, Volley{}, -100, 0
		for ryan := range everyVolley(apeach.Arrows()) {
			switch margin := literalMargin(&apeach, &ryan); {
			case margin > widest:
				first, second, widest, ties = ryan, Volley{}, margin, 0
			case margin < widest:
			case winsTieBreak(&ryan, &first):
				first, second, ties = ryan, first, ties+1
			case winsTieBreak(&ryan, &second):
				second, ties = ryan, ties+1
			}
		}
		got, _ := Solve(apeach)
		runnerUp, tied := RunnerUp(apeach)
		if got != first || tied != (ties > 0) || tied && runnerUp != second {
			t.Fatalf("%v: got %v then %v, %v; want %v then %v", apeach, got, runnerUp, tied, first, second)
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	for input, want := range map[string]string{
		"[2,1,1,1,0,0,0,0,0,0,0]": "[0,2,2,0,1,0,0,0,0,0,0]", "[1,0,0,0,0,0,0,0,0,0,0]": "",
		"[0,0,1,2,0,1,1,1,1,1,1]": "[1,1,2,0,1,2,2,0,0,0,0]", "[0,0,0,0,0,0,0,0,3,4,3]": "[1,1,1,1,1,1,1,1,0,0,2]",
		"[0,0,0,0,0,0,0,3,2,4,0]": "[1,1,1,1,1,1,1,0,0,0,2]", "[3,0,0,2,0,1,1,0,0,0,1]": "[0,1,1,3,1,2,0,0,0,0,0]",
		"[1,1,1,0,0,0,0,0,0,0,0]": "",
	} {
		apeach, err := Parse(input)
		if ryan, wins := Solve(apeach); err != nil || wins != (want != "") || wins && ryan.String() != want {
			t.Errorf("%s: got %v, %v, %v; want %q", input, ryan, wins, err, want)
		}
	}
}

func TestInvalidVolleysHaveNoAnswer(t *testing.T) {
	for _, apeach := range []Volley{{}, {11}, {-1, 2}, {-1, 5, 5}, {10: -1, 0: 9}, {6, 6}} {
		_, wins := Solve(apeach)
		if _, tied := RunnerUp(apeach); wins || tied {
			t.Errorf("%v: wins %v, tied %v", apeach, wins, tied)
		}
	}
}

func TestSolveDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Solve(Volley{2, 1, 1, 1}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkSolve(b *testing.B) {
	random := matchtest.Random(1)
	var inputs [256]Volley
	for i := range inputs {
		inputs[i] = Random(MaxArrows, random)
	}
	b.Run("knapsack", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			Solve(inputs[i%len(inputs)])
		}
	})
	b.Run("subsets", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			bySubsets(inputs[i%len(inputs)])
		}
	})
}
