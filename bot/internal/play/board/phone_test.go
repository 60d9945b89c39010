package board_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// onAPhone counts the lines that a message takes at 38 columns.
func onAPhone(text string) (lines int) {
	const width = 38
	text = regexp.MustCompile(`<t:\d+:R>`).ReplaceAllString(text, "in 59 seconds")
	for line := range strings.SplitSeq(strings.NewReplacer("**", "", "`", "", "-# ", "").Replace(text), "\n") {
		used := -1
		for word := range strings.FieldsSeq(line) {
			used += 1 + format.Columns(word)
			if used > width {
				lines, used = lines+1, format.Columns(word)
			}
		}
		lines++
	}
	return lines
}

func TestARunningBoardFitsAPhoneAndIsSorted(t *testing.T) {
	t.Parallel()
	people := strings.Fields("Minjun Sophie Jiwoo 김하늘 Olivia Daniel 박서준 Hannah")
	points := regexp.MustCompile(`(?m)^[⏳✅🏁] .*? · \*\*(-?\d+)`)
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Bare = true
		for seats, most := range map[int]int{5: 16, 8: 20} {
			for _, game := range slices.Repeat(puzzles.All().AtTables().Names(), 2) {
				r.Posts = nil
				most := most + map[string]int{"cards": 5}[game] // which says whom each card would help
				for r.Seat(game, people[:seats]...); r.IsPlaying(); {
					board := r.Board()
					if lines := onAPhone(board.Text); lines > most {
						t.Fatalf("%d lines, not %d:\n%s", lines, most, board.Text)
					}
					var scores []int
					for _, found := range points.FindAllStringSubmatch(board.Text, -1) {
						score, _ := strconv.Atoi(found[1])
						scores = append(scores, -score)
					}
					if len(scores) != seats || !slices.IsSorted(scores) {
						t.Fatalf("scores %v in:\n%s", scores, board.Text)
					}
					buttons := board.Rows[0].Buttons
					for _, who := range people[:seats] {
						// The last button is always allowed.
						for _, move := range []int{r.Random().IntN(len(buttons)), len(buttons) - 1} {
							if said := r.Use(who, bottest.Usable{
								Label: "", Control: buttons[move].Control, Value: "", Source: board,
							}); strings.Contains(said, "✅ "+who) {
								break
							}
						}
					}
				}
			}
		}
	})
}

func TestARevealLeadsWithNewsAndTheResultWithItsMargin(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	for game := range 30 {
		r.Posts = nil
		r.Seat("dart", "ann", "bo")
		for range 3 {
			r.Press("ann", "Steady")
			r.Press("bo", []string{"Steady", "All in"}[game%2])
			lines := strings.Split(r.Board().Text, "\n")
			if leader, isNews := strings.CutPrefix(lines[1], "📣 "); isNews && !strings.HasPrefix(leader, "Tied") {
				r.Has(lines[2], "⏳ "+strings.Fields(leader)[0])
			} else if strings.HasPrefix(lines[1], "⏳") {
				t.Fatalf("no news in:\n%s", r.Board().Text)
			}
		}
	}
	r.Has(r.Log.String(), "takes the lead", "leads by", "A close one", "A rout", "Won by")
}
