package shelf_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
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
	for number, want := range map[int]string{0: "(1/6) 1", 1: "(2/6) 0 2", 5: "(6/6) 4"} {
		rows := shelf.PageOf(all, number).Rows(v, "choose", turnTo)
		got := rows[0].Menu.Placeholder
		for _, button := range rows[1].Buttons {
			got += " " + string(button.Control)
		}
		if !strings.HasSuffix(got, want) {
			t.Errorf("page %d has %s", number, got)
		}
	}
	if last := shelf.PageOf(all, 99); last.Number != 5 || len(last.Puzzles) != 25 {
		t.Errorf("past the end is page %d", last.Number)
	}
}

func TestEachPuzzleIsOnOneLevelsShelfAndNoShelfIsEmpty(t *testing.T) {
	t.Parallel()
	all := puzzles.All()
	count := 0
	for _, level := range shelf.Of(all, shelf.ByLevel) {
		count += len(level.Puzzles)
	}
	if count != len(all) {
		t.Errorf("the levels hold %d", count)
	}
	catalogue, err := all.Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, choice := range shelf.Choices(catalogue.In(locale.English), all.Among([]string{"crane"}), "level1") {
		got = append(got, fmt.Sprint(choice.Value, " ", choice.Selected))
	}
	if !slices.Equal(got, []string{"all false", "level1 true", "simulation false", "stacks false"}) {
		t.Errorf("one puzzle has the shelves %q", got)
	}
}
