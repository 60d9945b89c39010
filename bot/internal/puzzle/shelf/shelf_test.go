package shelf_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// many has copies of the real puzzles, under other numbers, until there are 150.
func many() (all puzzle.List) {
	known := puzzles.All()
	for i := range 150 {
		next := known[i%len(known)]
		next.Source.Number += i / len(known) * 1_000_000
		all = append(all, next)
	}
	return all
}

func TestEachOf150PuzzlesIsOnAPageWithinDiscordsLimits(t *testing.T) {
	t.Parallel()
	all := many()
	catalogue, err := puzzles.All().Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	v := catalogue.In(locale.English)
	turnTo := func(page int) chat.Control { return chat.Control(strconv.Itoa(page)) }
	choices := shelf.Choices(v, all, shelf.Every)
	if len(choices) > chat.MostChoices {
		t.Errorf("there are %d shelves", len(choices))
	}
	for _, choice := range choices {
		open := shelf.Find(all, choice.Value)
		reached := 0
		for number := 0; ; number++ {
			rows := shelf.PageOf(open.Puzzles, number).Rows(v, "choose", turnTo)
			if entries := len(rows[0].Menu.Entries); entries == 0 || entries > chat.MostChoices {
				t.Fatalf("page %d of %s has %d entries", number, choice.Value, entries)
			}
			reached += len(rows[0].Menu.Entries)
			leadsOn := func(b chat.Button) bool { return b.Control == turnTo(number+1) }
			if !slices.ContainsFunc(rows[len(rows)-1].Buttons, leadsOn) {
				break
			}
		}
		if reached != len(open.Puzzles) || choice.Value == shelf.Every && reached != 150 {
			t.Errorf("the pages of %s reach %d of %d", choice.Value, reached, len(open.Puzzles))
		}
	}
	if last := shelf.PageOf(all, 99); last.Number != 5 || len(last.Puzzles) != 25 {
		t.Errorf("past the end is page %d", last.Number)
	}
}
