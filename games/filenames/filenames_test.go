package filenames

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func files(names ...string) Input { return Input{names} }

func TestLimits(t *testing.T) {
	var many []string
	for number := range 1001 {
		many = append(many, fmt.Sprint("a", number))
	}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: files()},
		{Input: files(many[:1000]...)},
		{Input: files("a1", "A1", "a01", "AZaz .-09", "a123456")},
		{Input: files(strings.Repeat("a ", 49) + "a1")},
		{Input: files(many...), Kind: games.ListLength, Where: "files"},
		{Input: files(""), Kind: games.TextLength, Where: "files[0]"},
		{Input: files(strings.Repeat("a ", 50) + "1"), Kind: games.TextLength, Where: "files[0]"},
		{Input: files("a1", "a_1"), Kind: games.BadCharacter, Where: "files[1]"},
		{Input: files("a\t1"), Kind: games.BadCharacter, Where: "files[0]"},
		{Input: files("é1"), Kind: games.BadCharacter, Where: "files[0]"},
		{Input: files("1a"), Kind: NoLetterFirst, Where: "files[0]"},
		{Input: files(" a1"), Kind: NoLetterFirst, Where: "files[0]"},
		{Input: files("a.txt"), Kind: NoDigit, Where: "files[0]"},
		{Input: files("a1", "b1", "a1"), Kind: Repeated, Where: "files[2]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for _, example := range [][2][]string{
		{
			{"img12.png", "img10.png", "img02.png", "img1.png", "IMG01.GIF", "img2.JPG"},
			{"img1.png", "IMG01.GIF", "img02.png", "img2.JPG", "img10.png", "img12.png"},
		},
		{
			{"F-5 Freedom Fighter", "B-50 Superfortress", "A-10 Thunderbolt II", "F-14 Tomcat"},
			{"A-10 Thunderbolt II", "B-50 Superfortress", "F-5 Freedom Fighter", "F-14 Tomcat"},
		},
	} {
		if got := Solve(Input{example[0]}); !slices.Equal(got, example[1]) {
			t.Errorf("got %q, want %q", got, example[1])
		}
	}
}

func TestNoNamesGiveAnEmptyList(t *testing.T) {
	if got := Solve(Input{}); got == nil || len(got) > 0 {
		t.Errorf("got %#v", got)
	}
}

func TestStepsCutEachNameAndMarkTheTies(t *testing.T) {
	want := []Step{
		{"a7", "a", "7", "", "a", 7, 2, false, false},
		{"B-07.x", "B-", "07", ".x", "b-", 7, 1, false, false},
		{"b-7", "b-", "7", "", "b-", 7, 3, true, true},
		{"b-123456", "b-", "12345", "6", "b-", 12345, 0, true, false},
	}
	if got := Steps(files("b-123456", "B-07.x", "a7", "b-7")); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Names are put together from known parts, and dealt out by head and by number in the order that they came.
func TestAgreesWithDealingTheNamesIntoPiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	heads := []string{"a", "a ", "a-", "a.", "ab", "z"}
	numbers := []int{0, 9, 10, 99_999}
	for range 500 {
		var in Input
		piles := make([][]string, len(heads)*len(numbers))
		for range random.IntN(40) {
			pile := random.IntN(len(piles))
			head := heads[pile/len(numbers)]
			if random.IntN(2) == 0 {
				head = strings.ToUpper(head)
			}
			tail := []string{"", "x", ".9", " 1a"}[random.IntN(4)]
			name := fmt.Sprintf("%s%0*d%s", head, 1+random.IntN(5), numbers[pile%len(numbers)], tail)
			if !slices.Contains(in.Files, name) {
				in.Files = append(in.Files, name)
				piles[pile] = append(piles[pile], name)
			}
		}
		if got, want := Solve(in), slices.Concat(piles...); !slices.Equal(got, want) {
			t.Fatalf("%q: got %q, want %q", in, got, want)
		}
	}
}
