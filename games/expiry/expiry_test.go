package expiry

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	var terms []string
	for kind := 'A'; kind <= 'Z'; kind++ {
		terms = append(terms, string(kind)+" 1")
	}
	old := slices.Repeat([]string{"2000.01.01 A"}, 101)
	on := func(today string) Input { return Input{today, terms[:1], old[:1]} }
	under := func(terms ...string) Input { return Input{"2022.12.28", terms, old[:1]} }
	of := func(items ...string) Input { return Input{"2010.05.05", terms[:1], items} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: on("2000.02.01")},
		{Input: under(terms[:20]...)},
		{Input: under("Z 1", "A 100")},
		{Input: of(old[:100]...)},
		{Input: of("2010.04.05 A", "2010.05.05 A")},
		{Input: on("2022.5.19"), Kind: games.BadForm, Where: "today"},
		{Input: on("2022-05-19"), Kind: games.BadForm, Where: "today"},
		{Input: on("2022.+5.19"), Kind: games.BadForm, Where: "today"},
		{Input: on("1999.12.28"), Kind: BadYear, Where: "today"},
		{Input: on("2023.01.01"), Kind: BadYear, Where: "today"},
		{Input: on("2022.00.01"), Kind: BadMonth, Where: "today"},
		{Input: on("2022.13.01"), Kind: BadMonth, Where: "today"},
		{Input: on("2022.01.00"), Kind: BadDay, Where: "today"},
		{Input: on("2022.01.29"), Kind: BadDay, Where: "today"},
		{Input: under(), Kind: games.ListLength, Where: "terms"},
		{Input: under(terms[:21]...), Kind: games.ListLength, Where: "terms"},
		{Input: under("A 0"), Kind: BadPeriod, Where: "terms[0]"},
		{Input: under("A 101"), Kind: BadPeriod, Where: "terms[0]"},
		{Input: under("A"), Kind: games.BadForm, Where: "terms[0]"},
		{Input: under("A 06"), Kind: games.BadForm, Where: "terms[0]"},
		{Input: under("AB 6"), Kind: games.BadForm, Where: "terms[0]"},
		{Input: under("a 6"), Kind: games.BadCharacter, Where: "terms[0]"},
		{Input: under("A 6", "A 3"), Kind: RepeatedKind, Where: "terms[1]"},
		{Input: of(), Kind: games.ListLength, Where: "privacies"},
		{Input: of(old...), Kind: games.ListLength, Where: "privacies"},
		{Input: of("2000.01.01"), Kind: games.BadForm, Where: "privacies[0]"},
		{Input: of("2000.01 A"), Kind: games.BadForm, Where: "privacies[0]"},
		{Input: of("1999.12.28 A"), Kind: BadYear, Where: "privacies[0]"},
		{Input: of(old[0], "2000.01.01 B"), Kind: UnknownKind, Where: "privacies[1]"},
		{Input: of(old[0], "2010.05.06 A"), Kind: AfterToday, Where: "privacies[1]"},
		{Input: of("2010.04.06 A"), Kind: NothingDue, Where: "privacies"},
	})
}

func TestAgreesWithTurningTheCalendarsPages(t *testing.T) {
	var calendar []string
	for year := 2000; year <= 2031; year++ {
		for month := 1; month <= 12; month++ {
			for day := 1; day <= 28; day++ {
				calendar = append(calendar, fmt.Sprintf("%d.%02d.%02d", year, month, day))
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		today, months := 3000+random.IntN(4000), 1+random.IntN(100)
		in := Input{calendar[today], []string{"A 1", fmt.Sprint("B ", months)}, nil}
		var want []int
		for number := 1; number <= 5; number++ {
			collected := today - 28*months + random.IntN(7) - 3
			in.Privacies = append(in.Privacies, calendar[collected]+" B")
			due := calendar[collected+28*months]
			if steps, _ := Steps(in); steps[number-1].Due.String() != due {
				t.Fatalf("%v: the last is due on %s, want %s", in, steps[number-1].Due, due)
			}
			if due <= in.Today {
				want = append(want, number)
			}
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
