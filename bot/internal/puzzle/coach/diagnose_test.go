package coach

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// number is the input of a puzzle whose answer is that input.
type number int

func (n number) String() string               { return strconv.Itoa(int(n)) }
func (n number) Answer() Answer               { return signature.Of(int(n)) }
func (n number) Arguments() []signature.Value { return []signature.Value{n.Answer()} }
func (n number) Size() int                    { return int(n) / 10 }
func (number) Smaller() iter.Seq[Case]        { return slices.Values([]Case{}) }

// zeroOn is a variant that gives 0 on some inputs, and is right on the others.
func zeroOn(inputs ...number) Variant {
	return func(c Case) Result {
		if slices.Contains(inputs, c.(number)) {
			return Returned(0)
		}
		return Result{Answer: c.Answer()}
	}
}

func observed(solve Variant, inputs ...number) (seen []Observation) {
	for _, n := range inputs {
		seen = append(seen, Observation{n, solve(n)})
	}
	return seen
}

func TestAMistakeIsNamedIfItsVariantsGiveEveryAnswer(t *testing.T) {
	c := &Coach{Mistakes: []Mistake{
		{Name: "single", Variants: []Variant{zeroOn(1, 2)}},
		{Name: "mixed", Variants: []Variant{zeroOn(1), zeroOn(2), zeroOn(3)}},
	}}
	for want, solve := range map[string]Variant{"[single]": zeroOn(1, 2), "[mixed]": zeroOn(1, 3), "[]": zeroOn(1, 4)} {
		if got := fmt.Sprint(Names(c.Diagnose(observed(solve, 1, 2, 3, 4)))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOneSharedAnswerNamesAMistakeThatFailsAtMostTwiceAsOften(t *testing.T) {
	c := &Coach{Mistakes: []Mistake{
		{Name: "twice", Variants: []Variant{zeroOn(1, 2)}}, {Name: "thrice", Variants: []Variant{zeroOn(1, 2, 3)}},
	}}
	seen := observed(zeroOn(1, 4), 1, 2, 3, 4)
	if got := Names(c.DiagnoseOne(seen[0], seen)); !slices.Equal(got, []string{"twice"}) {
		t.Errorf("got %v", got)
	}
}

func TestTheFirstOfTheSmallestFailuresIsShown(t *testing.T) {
	if got, _ := Smallest(observed(zeroOn(25, 11, 12), 25, 1, 11, 12)); got.Case != number(11) {
		t.Errorf("got %v", got.Case)
	}
}

func TestDecisiveTrapsExposeMostAndThenTellApart(t *testing.T) {
	c := &Coach{
		Traps: func() []Trap {
			return []Trap{{Case: number(1)}, {Case: number(2)}, {Case: number(3)}, {Case: number(4)}}
		},
		Mistakes: []Mistake{
			{Variants: []Variant{zeroOn(2, 4)}}, {Variants: []Variant{zeroOn(2)}}, {Variants: []Variant{zeroOn(3)}},
			{Variants: []Variant{zeroOn(1)}, NeedsScale: true}, {Kind: endless},
			{Variants: []Variant{zeroOn(9)}}, // no trap exposes it
		},
	}
	for most, want := range map[int]string{1: "[2]", 2: "[2 3]", 9: "[2 3 4]"} {
		if got := fmt.Sprint(c.Decisive(most)); got != want {
			t.Errorf("at most %d: got %s, want %s", most, got, want)
		}
	}
}

func TestASampleSharesItsCountAmongTheQuickStages(t *testing.T) {
	stage := func(from number) iter.Seq[Case] { return slices.Values([]Case{from, from + 1, from + 2, from + 3}) }
	c := &Coach{
		Traps:  func() []Trap { return []Trap{{Case: number(11)}} },
		Stages: []iter.Seq[Case]{stage(10), stage(20), stage(30)}, Quick: 2,
	}
	if got := fmt.Sprint(c.Sample(4)); got != "[11 10 20 21]" {
		t.Errorf("got %s", got)
	}
}

func TestHowACallEndsNamesAGeneralMistake(t *testing.T) {
	c := &Coach{Result: signature.One(signature.Long), Mistakes: []Mistake{{Name: "own.slow", Kind: tooSlow}}}
	for _, row := range []struct {
		got     Result
		isLarge bool
		want    string
	}{
		{Timeout(), true, "[own.slow]"}, {Timeout(), false, "[general.endless]"}, {Crash(), true, "[]"},
		{Result{Outcome: TooDeep}, true, "[general.too_deep]"}, {Returned("5"), false, "[general.wrong_type]"},
		{Returned(5), false, "[general.overflow]"}, {Returned(6), false, "[]"},
	} {
		if got := fmt.Sprint(Names(c.General(Observation{number(1<<32 + 5), row.got}, row.isLarge))); got != row.want {
			t.Errorf("%v: got %s, want %s", row.got, got, row.want)
		}
	}
	if isWrapped(`["a"]`, `[0]`) || isWrapped(`[0]`, `["a"]`) {
		t.Error("a string is taken for an overflow")
	}
	if got := fmt.Sprint(slices.DeleteFunc(Kinds(), Kind.NeedsScale)); got != "[endless wrong_type]" {
		t.Errorf("small inputs show %s", got)
	}
}
