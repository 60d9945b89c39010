package rows

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func input(n, k int, commands string) Input { return Input{n, k, strings.Split(commands, ",")} }

func TestLimits(t *testing.T) {
	const far = "D 300000,U 300000,D 300000,"
	many := slices.Repeat([]string{"C"}, 200_001)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: input(5, 4, "U 4,D 4,U 1,C,C,C,C,Z")},
		{Input: input(1_000_000, 0, far+"U 100000")},
		{Input: Input{1_000_000, 0, many[1:]}},
		{Input: input(4, 0, "C"), Kind: games.OutOfRange, Where: "n"},
		{Input: input(1_000_001, 0, "C"), Kind: games.OutOfRange, Where: "n"},
		{Input: input(5, -1, "C"), Kind: games.OutOfRange, Where: "k"},
		{Input: input(5, 5, "C"), Kind: games.OutOfRange, Where: "k"},
		{Input: Input{5, 0, nil}, Kind: games.ListLength, Where: "cmd"},
		{Input: Input{1_000_000, 0, many}, Kind: games.ListLength, Where: "cmd"},
		{Input: input(5, 0, ""), Kind: games.BadForm, Where: "cmd[0]"},
		{Input: input(5, 0, "C 1"), Kind: games.BadForm, Where: "cmd[0]"},
		{Input: input(5, 0, "D "), Kind: games.BadForm, Where: "cmd[0]"},
		{Input: input(5, 0, "D 01"), Kind: games.BadForm, Where: "cmd[0]"},
		{Input: input(5, 0, "D +1"), Kind: games.BadForm, Where: "cmd[0]"},
		{Input: input(5, 0, "D 1x"), Kind: games.BadForm, Where: "cmd[0]"},
		{Input: input(5, 0, "D 0"), Kind: BadDistance, Where: "cmd[0]"},
		{Input: input(1_000_000, 0, "D 300001"), Kind: BadDistance, Where: "cmd[0]"},
		{Input: input(1_000_000, 0, far+"U 100001"), Kind: TooFar, Where: "cmd[3]"},
		{Input: input(5, 0, "U 1"), Kind: OffTheTable, Where: "cmd[0]"},
		{Input: input(5, 0, "C,D 4"), Kind: OffTheTable, Where: "cmd[1]"},
		{Input: input(5, 0, "C,C,C,C,C"), Kind: Emptied, Where: "cmd[4]"},
		{Input: input(5, 0, "C,Z,Z"), Kind: NothingToRestore, Where: "cmd[2]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	const commands = "D 2,C,U 3,C,D 4,C,U 2,Z,Z"
	for want, in := range map[string]Input{
		"OOOOXOOO": input(8, 2, commands),
		"OOXOXOOO": input(8, 2, commands+",U 1,C"),
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %s, want %s", in, got, want)
		}
	}
}

func TestStepsShowTheLinks(t *testing.T) {
	want := []Step{
		{Delete, 1, 2, nil, 1, 0, 2, []int{1}},
		{Up, 2, 0, []int{0}, None, None, None, []int{1}},
		{Delete, 0, 2, nil, 0, None, 2, []int{1, 0}},
		{Restore, 2, 2, nil, 0, None, 2, []int{1}},
	}
	for step := range Steps(input(5, 1, "C,U 1,C,Z")) {
		if fmt.Sprint(step) != fmt.Sprint(want[0]) {
			t.Errorf("got %v, want %v", step, want[0])
		}
		want = want[1:]
	}
}

func TestAgreesWithShiftingAList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		in := Input{N: 5 + random.IntN(3), K: random.IntN(5), Cmd: []string{"C"}}
		list := []int{0, 1, 2, 3, 4, 5, 6}[:in.N]
		list = slices.Delete(list, in.K, in.K+1)
		deleted := []int{in.K}
		at := min(in.K, len(list)-1)
		for range 30 {
			distance := 1 + random.IntN(4)
			commands := []string{"C", "Z", fmt.Sprint("U ", distance), fmt.Sprint("D ", distance)}
			command := commands[random.IntN(len(commands))]
			in.Cmd = append(in.Cmd, command)
			switch {
			case command[0] == 'U' && at >= distance:
				at -= distance
			case command[0] == 'D' && at+distance < len(list):
				at += distance
			case command == "C" && len(list) > 1:
				deleted = append(deleted, list[at])
				list = slices.Delete(list, at, at+1)
				at = min(at, len(list)-1)
			case command == "Z" && len(deleted) > 0:
				selected := list[at]
				list = append(list, deleted[len(deleted)-1])
				deleted = deleted[:len(deleted)-1]
				slices.Sort(list)
				at = slices.Index(list, selected)
			default:
				if in.Validate() == nil {
					t.Fatalf("%v: the last command was let through", in)
				}
				in.Cmd = in.Cmd[:len(in.Cmd)-1]
			}
		}
		want := slices.Repeat([]byte{'X'}, in.N)
		for _, row := range list {
			want[row] = 'O'
		}
		if err := in.Validate(); err != nil || Solve(in) != string(want) {
			t.Fatalf("%v: got %s and %v, want %s", in, Solve(in), err, want)
		}
	}
}
