package cards

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/cards"
)

var (
	_ playable.Narrator = contest{}
	_ playable.Holder   = contest{}
)

const phone = 38

func columns(line string) (width int) {
	for _, r := range strings.NewReplacer("**", "", "`", "", "-# ", "").Replace(line) {
		width++
		if unicode.In(r, unicode.Hangul, unicode.So) {
			width++
		}
	}
	return width
}

func phoneLines(text string) (count int) {
	for line := range strings.SplitSeq(text, "\n") {
		count += (columns(line) + phone - 1) / phone
	}
	return count
}

func sixLetters(seat int) string { return "Name-" + strconv.Itoa(seat) }

func TestAContestFitsAPhone(t *testing.T) {
	catalogue, err := locale.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range catalogue.Voices() {
		for seats, room := range map[int]int{2: 9, 5: 12, 8: 15} {
			for seed := range uint64(20) {
				random := rand.New(rand.NewPCG(seed, 1))
				c := contest{cards.NewContest(seats, random)}
				for c.Turn(0) != games.Done {
					checkRound(t, v, c, room)
					moves := map[int]games.Move{}
					for seat := range seats {
						moves[seat] = c.Computer(seat, games.Easy+games.Level(seat%2), random)
					}
					c.Play(moves, random)
				}
				if seed > 0 {
					continue
				}
				if text := c.Review(v, 0) + c.Hand(v, 0) + c.Stage(v); strings.Contains(text, locale.Missing) {
					t.Errorf("words are missing from %s", text)
				}
			}
		}
	}
}

func checkRound(t *testing.T, v *locale.Voice, c contest, room int) {
	t.Helper()
	text := chat.Lines(c.News(v, sixLetters), c.Spoils(v, sixLetters), c.Prompt(v, sixLetters))
	if phoneLines(text) > room || strings.Contains(text, locale.Missing) {
		t.Fatalf("a table of %d takes %d lines:\n%s", c.Seats(), phoneLines(text), text)
	}
	for seat := range c.Seats() {
		score, detail := c.Line(v, seat, false)
		if hand := c.Hand(v, seat); columns(score) > 24 || strings.Contains(score+detail+hand, locale.Missing) {
			t.Fatalf("seat %d reads %q, %q, %q", seat, score, detail, hand)
		}
	}
}

// played has a hand with one pair, in which 23 and 8 are drawn first, and then 17 and 9.
func played(t *testing.T, seats int, rounds string) (contest, *locale.Voice) {
	catalogue, err := locale.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := game{}.LoadMatch(fmt.Appendf(nil, `{"v":1,"body":{"seats":%d,"rounds":[%s],
		"deal":{"coins":12,"deck":[1,24,2,3,4,5,6,7,23,8,17,9,10,15,22,21,20,19,18,16,11,12,13,14]}}}`, seats, rounds))
	if err != nil {
		t.Fatal(err)
	}
	return loaded.(contest), catalogue.In(locale.English)
}

func TestTheBoardSaysWhoHoldsAndWhoTookWhat(t *testing.T) {
	first, v := played(t, 2, "")
	duel, _ := played(t, 2, `{"bids":[3,4],"got":[2,1]}`)
	four, _ := played(t, 4, `{"bids":[4,1,4,0],"got":[1,0,1,0]}`)
	dealt, _ := first.Line(v, 0, false)
	keeper, detail := duel.Line(v, 0, false)
	grabber, _ := duel.Line(v, 1, false)
	for want, got := range map[string]string{
		"**1 pair** · 12 coins":                    dealt,
		"**1 pair** · 11 coins":                    keeper,
		"**2 pairs** · 10 coins":                   grabber,
		"Got 8. Missed 23.":                        detail,
		"✊ Name-1 grabbed 23 from Name-0!":         duel.News(v, sixLetters),
		"✊ Name-0, Name-2 grabbed 23 from Name-1!": four.News(v, sixLetters),
		"23 went to ✊Name-1.\n8 went to Name-0.":   duel.Spoils(v, sixLetters),
		"**17** pairs with the 8 of Name-0.\n**9** pairs with 16, which comes later.": duel.Prompt(v, sixLetters),
		"for 3 or 4):\n**23** pairs with everybody's 2.":                              first.Prompt(v, sixLetters),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBuyingNothingTakesNoLead(t *testing.T) {
	c, _ := played(t, 2, `{"bids":[0,2],"got":[0,2]}`)
	if c.Score(0) != c.Score(1) {
		t.Errorf("%v against %v", c.Score(0), c.Score(1))
	}
}

func TestARelaxedGameHasFourRounds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	m := game{}.NewMatch(playable.Terms{Seats: 2, IsSlow: true}, random)
	for m.Turn(0) != games.Done {
		m.Play(map[int]games.Move{0: m.Computer(0, games.Hard, random), 1: m.Fallback(1, random)}, random)
		stored, err := m.MarshalJSON()
		if err == nil {
			m, err = game{}.LoadMatch(stored)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if m.Round() != 5 {
		t.Errorf("it ends before round %d", m.Round())
	}
}
