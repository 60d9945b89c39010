package cells

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func script(commands string) Input { return Input{strings.Split(commands, ",")} }

func TestLimits(t *testing.T) {
	prints := slices.Repeat([]string{"PRINT 1 1"}, 1001)
	rows := []limittest.Row[Input]{
		{Input: Input{prints[:1]}},
		{Input: Input{prints[:1000]}},
		{Input: script("PRINT 50 50,UPDATE 1 1 az09az09az,UPDATE 1 2,MERGE 1 1 50 50,UNMERGE 1 50")},
		{Input: Input{}, Kind: games.ListLength, Where: "commands"},
		{Input: Input{prints}, Kind: games.ListLength, Where: "commands"},
		{Input: script("UPDATE 1 1 a"), Kind: NoPrint, Where: "commands"},
	}
	for kind, commands := range map[games.Kind][]string{
		BadPosition: {"PRINT 0 1", "PRINT 1 51", "MERGE 1 1 51 1", "MERGE 1 1 1 0"},
		BadValue:    {"UPDATE 1 1 ", "UPDATE 1 1 abcdefghijk", "UPDATE abcdefghijk a", "UPDATE 1 1 A", "UPDATE a EMPTY"},
		games.BadForm: {
			"", "print 1 1", "PRINT 1", "PRINT 1  1", "PRINT 01 1", "PRINT 1 a", "MERGE 1 1 2",
			"UPDATE a", "UPDATE a b c", "UPDATE 1 1 a b", "UNMERGE 1 1 1",
		},
	} {
		for _, command := range commands {
			in := script("PRINT 1 1," + command)
			rows = append(rows, limittest.Row[Input]{Input: in, Kind: kind, Where: "commands[1]"})
		}
	}
	limittest.Run(t, rows)
}

func TestPublishedExamples(t *testing.T) {
	for commands, want := range map[string][]string{
		"UPDATE 1 1 menu,UPDATE 1 2 category,UPDATE 2 1 bibimbap,UPDATE 2 2 korean," +
			"UPDATE 2 3 rice,UPDATE 3 1 ramyeon,UPDATE 3 2 korean,UPDATE 3 3 noodle," +
			"UPDATE 3 4 instant,UPDATE 4 1 pasta,UPDATE 4 2 italian,UPDATE 4 3 noodle," +
			"MERGE 1 2 1 3,MERGE 1 3 1 4,UPDATE korean hansik,UPDATE 1 3 group,UNMERGE 1 4," +
			"PRINT 1 3,PRINT 1 4": {"EMPTY", "group"},
		"UPDATE 1 1 a,UPDATE 1 2 b,UPDATE 2 1 c,UPDATE 2 2 d,MERGE 1 1 1 2,MERGE 2 2 2 1," +
			"MERGE 2 1 1 1,PRINT 1 1,UNMERGE 2 2,PRINT 1 1": {"d", "EMPTY"},
	} {
		if got := Solve(script(commands)); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestStepsShowOnlyTheGroupsInUse(t *testing.T) {
	in := script("MERGE 3 3 3 3,UPDATE 1 2 a,MERGE 1 1 1 2,UPDATE a b,UNMERGE 1 2,UNMERGE 3 3")
	want := []string{
		"//: 0",
		"//a: 1 {1 [{1 2}] a}",
		"/a/a: 1 {2 [{1 1} {1 2}] a}",
		"//: 2 {2 [{1 1} {1 2}] b}",
		"b//b: 2 {2 [{1 2}] b}",
		"//: 1 {2 [{1 2}] b}",
	}
	var got []string
	for step := range Steps(in) {
		line := fmt.Sprintf("%s/%s/%s: %d", step.Before, step.OtherBefore, step.After, step.Touched)
		for _, group := range step.Groups {
			line += fmt.Sprint(" ", *group)
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Each of six cells holds its own copy of its value, and every command visits them all.
func TestAgreesWithScanningEveryCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	name := func(cell int) string { return fmt.Sprint(1+cell/3, 1+cell%3) }
	for range 500 {
		var in Input
		var want []string
		var values [6]string
		colours := [6]int{0, 1, 2, 3, 4, 5}
		for turn := range 40 {
			named, other := random.IntN(6), random.IntN(6)
			old, value := fmt.Sprint(random.IntN(3)), fmt.Sprint(random.IntN(3))
			verb := Verb(random.IntN(5))
			in.Commands = append(in.Commands, []string{
				Update:  "UPDATE " + name(named) + " " + value,
				Replace: "UPDATE " + old + " " + value,
				Merge:   "MERGE " + name(named) + " " + name(other),
				Unmerge: "UNMERGE " + name(named),
				Print:   "PRINT " + name(named),
			}[verb])
			oldColours := colours
			merged := cmp.Or(values[named], values[other])
			for cell, colour := range oldColours {
				isNamed := colour == oldColours[named]
				switch {
				case verb == Update && isNamed, verb == Replace && values[cell] == old:
					values[cell] = value
				case verb == Merge && (isNamed || colour == oldColours[other]):
					colours[cell] = oldColours[named]
					values[cell] = merged
				case verb == Unmerge && isNamed && cell != named:
					colours[cell] = 6*(turn+1) + cell
					values[cell] = ""
				case verb == Print && cell == named:
					want = append(want, cmp.Or(values[cell], "EMPTY"))
				}
			}
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", in, got, want)
		}
	}
}
