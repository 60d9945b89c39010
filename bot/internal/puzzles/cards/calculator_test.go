package cards_test

import (
	"fmt"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
)

// lasting is a deck whose hand has no pair, and of which each round draws one. So two coins buy a round.
func lasting(size, rounds int) string {
	var hand, rest []int
	for card := 1; card <= size/3; card++ {
		hand, rest = append(hand, card), append(rest, size+1-card)
	}
	for card := size/3 + 1; card <= size/2; card++ {
		hand = append(hand, card, size+1-card)
	}
	return fmt.Sprint(2*(rounds-1), " ", append(hand, rest...))
}

func TestALongGameGetsAFileAndNoPicture(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for input, want := range map[string]string{
		lasting(36, 1): "cards.png", lasting(42, 1): "", lasting(72, 7): "", lasting(78, 7): "",
		lasting(84, 1): "cards.txt", lasting(72, 18): "cards.txt",
	} {
		r.Command("ann", "cards", input)
		got := ""
		for _, file := range r.Board().Files {
			got += file.Name
		}
		if got != want {
			t.Errorf("%s has the files %q", input, got)
		}
	}
	r.Has(r.Command("ann", "cards", lasting(72, 1)), "Start with")
	r.Has(r.Command("ann", "cards", lasting(78, 1)), "Of 78 cards")
}
