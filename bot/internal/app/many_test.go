package app_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// upTo150 adds copies of the cache, all of one level and technique, to the real puzzles.
func upTo150(t *testing.T) puzzle.List {
	all := puzzles.All()
	cache := all.Among([]string{"cache"})[0]
	paths, _ := fs.Glob(cache.Words, "words.*.toml")
	for len(all) < 150 {
		next, words := cache, fstest.MapFS{}
		next.Name = fmt.Sprint("copy", len(all))
		next.Source.Number = 900_000 + len(all)
		next.Words = words
		for _, path := range paths {
			text, err := fs.ReadFile(cache.Words, path)
			if err != nil {
				t.Fatal(err)
			}
			words[path] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(string(text), "cache.", next.Name+"."))}
		}
		all = append(all, next)
	}
	return all
}

// offered turns the pages of the newest message to the last, and lists the puzzles in their menus.
func offered(r *bottest.Room, all puzzle.List) (names []string) {
	for {
		var next *bottest.Usable
		for _, u := range r.Controls("ann") {
			if u.Source == r.Newest() && slices.Contains(all.Names(), u.Value) {
				names = append(names, u.Value)
			} else if u.Source == r.Newest() && u.Label == r.Say("puzzle.page.on") {
				next = &u
			}
		}
		if next == nil {
			return slices.Sorted(slices.Values(names))
		}
		r.Use("ann", *next)
	}
}

// The room holds each message to Discord's limits.
func TestEachOf150PuzzlesCanBeReachedByButtons(t *testing.T) {
	t.Parallel()
	all := upTo150(t)
	catalogue, err := all.Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range []locale.Language{locale.English, "ko"} {
		r := bottest.NewRoom(t, func(o *app.Options) {
			o.Puzzles = func(*picture.Pool) puzzle.List { return all }
			o.Catalogue = catalogue
		})
		r.Language = language
		reaches := func(where string, want puzzle.List) {
			if got := offered(r, all); !slices.Equal(got, slices.Sorted(slices.Values(want.Names()))) {
				t.Errorf("%s offers %d of %d in %s", where, len(got), len(want), language)
			}
		}
		r.Command("ann", "check")
		reaches("/check", all)
		r.Command("ann", "study")
		reaches("the study picker", all)
		r.Has(r.Press("ann", "900149"), "/lessons/900149")
		r.Command("ann", "help")
		r.Has(r.Press("ann", r.Say("help.button.puzzles")), strconv.Itoa(len(all)))
		for level := 1; level <= 5; level++ {
			r.Press("ann", r.Say("puzzle.level", "level", level))
			reaches("the catalogue", all.Where(func(p puzzle.Puzzle) bool { return p.Source.Level == level }))
		}
	}
}
