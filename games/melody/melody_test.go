package melody

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func heard(melody string, songs ...string) Input { return Input{melody, songs} }

func TestLimits(t *testing.T) {
	many := slices.Repeat([]string{"00:00,23:59,x,A"}, 101)
	longest := strings.Repeat("C#", 1439)
	timed := func(times string) Input { return heard("A", times+",x,A") }
	titled := func(title string) Input { return heard("A", "01:00,02:00,"+title+",A") }
	scored := func(score string) Input { return heard("A", "01:00,02:00,x,"+score) }
	const first = "musicinfos[0]"
	limittest.Run(t, []limittest.Row[Input]{
		{Input: heard("A")},
		{Input: heard(longest, many[:100]...)},
		{Input: heard("GB#E#")},
		{Input: timed("12:00,12:00")},
		{Input: timed("23:59,00:00")},
		{Input: titled(strings.Repeat("곡 ", 32))},
		{Input: scored(longest)},
		{Input: heard(""), Kind: NoteCount, Where: "m"},
		{Input: heard(longest + "A"), Kind: NoteCount, Where: "m"},
		{Input: heard("AH"), Kind: games.BadCharacter, Where: "m"},
		{Input: heard("#A"), Kind: StraySharp, Where: "m"},
		{Input: heard("A##"), Kind: StraySharp, Where: "m"},
		{Input: heard("A", many...), Kind: games.ListLength, Where: "musicinfos"},
		{Input: heard("A", many[0], "01:00,02:00,x"), Kind: games.BadForm, Where: "musicinfos[1]"},
		{Input: timed("1:00,02:00"), Kind: games.BadForm, Where: first},
		{Input: timed("01:60,03:00"), Kind: games.BadForm, Where: first},
		{Input: timed("01:00,24:00"), Kind: games.BadForm, Where: first},
		{Input: timed("23:59,00:01"), Kind: PastMidnight, Where: first},
		{Input: timed("12:01,12:00"), Kind: PastMidnight, Where: first},
		{Input: titled("x,y"), Kind: games.BadForm, Where: first},
		{Input: titled(""), Kind: BadTitle, Where: first},
		{Input: titled(strings.Repeat("x", 65)), Kind: BadTitle, Where: first},
		{Input: titled("x\n"), Kind: BadTitle, Where: first},
		{Input: scored(""), Kind: NoteCount, Where: first},
		{Input: scored(longest + "A"), Kind: NoteCount, Where: first},
		{Input: scored("a"), Kind: games.BadCharacter, Where: first},
		{Input: scored("#"), Kind: StraySharp, Where: first},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[string]Input{
		"HELLO": heard("ABCDEFG", "12:00,12:14,HELLO,CDEFGAB", "13:00,13:05,WORLD,ABCDEF"),
		"FOO":   heard("CC#BCC#BCC#BCC#B", "03:00,03:30,FOO,CC#B", "04:00,04:08,BAR,CC#BCC#BCC#B"),
		"WORLD": heard("ABC", "12:00,12:14,HELLO,C#DEFGAB", "13:00,13:05,WORLD,ABCDEF"),
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %q, want %q", in, got, want)
		}
	}
}

func TestASongMayPlayUntilMidnight(t *testing.T) {
	want := []Step{{
		Title: "x", Start: 1435, End: 1440, Score: "CcD", Played: "CcDCc",
		Melody: "DCc", At: 2, TakesLead: true, Best: "x",
	}}
	if got := slices.Collect(Steps(heard("DCC#", "23:55,00:00,x,CC#D"))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAgreesWithListeningEachMinute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	compose := func() (notes []string) {
		for range 1 + random.IntN(4) {
			notes = append(notes, []string{"C", "C#", "B#"}[random.IntN(3)])
		}
		return notes
	}
	for range 2000 {
		melody := compose()
		in := heard(strings.Join(melody, ""))
		want := "(None)"
		longest := 0
		for number := range random.IntN(5) {
			score := compose()
			minutes := random.IntN(9)
			start := 55 + random.IntN(5)
			end := start + minutes
			in.MusicInfos = append(in.MusicInfos,
				fmt.Sprintf("00:%02d,%02d:%02d,%d,%s", start, end/60, end%60, number, strings.Join(score, "")))
			var played []string
			for minute := range minutes {
				played = append(played, score[minute%len(score)])
				if slices.Equal(played[max(len(played)-len(melody), 0):], melody) && minutes > longest {
					want = fmt.Sprint(number)
					longest = minutes
				}
			}
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %q, want %q", in, got, want)
		}
	}
}
