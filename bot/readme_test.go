package bot

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/golden"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestTheReadmeShowsRealReplies(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile("../README.md")
	if err != nil {
		t.Fatal(err)
	}
	r := bottest.NewRoom(t)
	r.Bare = true
	answer, _, _ := strings.Cut(r.Command("Ann", "dart", "1S2D*3T"), "\n-# ") // without its link
	r.Seat("dart", "Ann", "Bo", "Minjun")
	for _, move := range [][2]string{{"Ann", "Steady"}, {"Bo", "Bold"}, {"Minjun", "All in"}, {"Bo", "Steady"}} {
		r.Press(move[0], move[1])
	}
	board := r.Board().Message
	board.Rows = board.Rows[:1]
	verdicts, err := os.ReadFile("internal/learn/check/testdata/verdicts.en.txt")
	if err != nil {
		t.Fatal(err)
	}
	verdict := regexp.MustCompile(`(?s)❌.*?Likely mistake.*?\n`).Find(verdicts)
	unstyled := strings.ReplaceAll(bottest.Transcribe(board, false), "]*", "]")
	for _, text := range []string{answer + "\n", string(verdict), unstyled} {
		text = regexp.MustCompile(`<t:\d+:R>`).ReplaceAllString(text, "in a minute")
		r.Has(string(readme), strings.NewReplacer("```\n", "", "**", "", "`", "", "-# ", "").Replace(text))
	}
}

func TestReadmePictures(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for _, game := range puzzles.All().Among([]string{"dart", "archery", "cards", "crane"}) {
		r.Command("Ann", "solve", game.Examples[0].Input, "puzzle", game.Name)
		files := r.Board().Files
		if len(files) != 1 {
			t.Fatalf("/%s attaches no picture", game.Name)
		}
		golden.Picture(t, filepath.Join("..", "docs", "pictures", files[0].Name), files[0].Data)
	}
}

func TestTheListOfPuzzlesIsTrue(t *testing.T) {
	t.Parallel()
	all := puzzles.All()
	catalogue, err := all.Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	v, korean := catalogue.In(locale.English), catalogue.In("ko")
	var page strings.Builder
	fmt.Fprintf(&page,
		"# Puzzles\n\nAll %d problems of Kakao's hiring tests from 2018 to 2024, each test in its own order.\n"+
			"Commands take a puzzle's name, number, title or link. A test writes this page.\n", len(all))
	listed := 0
	for _, test := range puzzle.Tests() {
		fmt.Fprintf(&page,
			"\n## %s\n\n| name | problem | in Korean | level | techniques |\n|---|---|---|---|---|\n", test.Title(v))
		for _, p := range all.OfTest(test) {
			fmt.Fprintf(&page, "| `%s` | [%s](%s) | %s | %d | %s |\n", p.Name, puzzle.Title(v, p.Name), p.Source.URL(),
				puzzle.Title(korean, p.Name), p.Source.Level, p.Source.TechniqueTitles(v))
		}
		if listed += len(test.Numbers); len(all.OfTest(test)) != len(test.Numbers) {
			t.Errorf("%s lacks a puzzle", test.Title(v))
		}
	}
	if listed != len(all) {
		t.Errorf("the tests have %d of %d puzzles", listed, len(all))
	}
	golden.Text(t, "../docs/puzzles.md", page.String())
}
