package bot

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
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
	for _, text := range []string{answer + "\n", bottest.Transcribe(board, false)} {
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
		path := filepath.Join("..", "docs", "pictures", files[0].Name)
		if *update {
			if err := os.WriteFile(path, files[0].Data, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		shown, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if differing := differingPixels(t, shown, files[0].Data); differing > 0 {
			t.Errorf("%s differs in %d pixels; if that is meant, run go test ./bot -update", path, differing)
		}
	}
}

// differingPixels allows for the shade of an edge, which floating point may round another way on another processor.
func differingPixels(t *testing.T, one, other []byte) (count int) {
	const shade = 0x3000
	a, errA := png.Decode(bytes.NewReader(one))
	b, errB := png.Decode(bytes.NewReader(other))
	if errA != nil || errB != nil || a.Bounds() != b.Bounds() {
		t.Fatalf("the pictures differ in size, or do not decode: %v, %v", errA, errB)
	}
	differ := func(x, y uint32) bool { return max(x, y)-min(x, y) > shade }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			red, green, blue, _ := a.At(x, y).RGBA()
			if r, g, b, _ := b.At(x, y).RGBA(); differ(red, r) || differ(green, g) || differ(blue, b) {
				count++
			}
		}
	}
	return count
}
