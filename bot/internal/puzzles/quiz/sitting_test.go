package quiz

import (
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/games"
)

func TestTheNewsHasTheThreeTrapsThatCaughtMost(t *testing.T) {
	catalogue, err := puzzles.All().Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	question := Question{Choices: [choiceCount]choice{1: {Mistake: "cache.case_sensitive"}}}
	played := sitting{match{&record{
		Seats: 2, Questions: slices.Repeat([]Question{question}, 4),
		Picks: [][]games.Move{{0, 1}, {1, 0}, {0, 1}, {1, 1}},
	}}}
	news := played.News(catalogue.In(locale.English), strconv.Itoa)
	want := []string{"4 caught 0, 1:", "1 caught 1:", "2 caught 0:"}
	if got := regexp.MustCompile(`\d caught [^:]+:`).FindAllString(news, -1); !slices.Equal(got, want) {
		t.Errorf("the news is:\n%s", news)
	}
}
