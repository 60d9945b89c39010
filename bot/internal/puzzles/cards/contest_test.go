package cards

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/cards"
)

var (
	_ puzzle.Narrator = contest{}
	_ puzzle.Holder   = contest{}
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
		for seats, room := range map[int]int{2: 6, 5: 6, 8: 7} {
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
	news, foot := c.News(v, sixLetters), chat.Lines(c.Spoils(v, sixLetters), c.Prompt(v))
	if phoneLines(news) > 1 || phoneLines(foot) > room || strings.Contains(news+foot, locale.Missing) {
		t.Fatalf("a table of %d does not fit:\n%s\n%s", c.Seats(), news, foot)
	}
	for seat := range c.Seats() {
		score, detail := c.Line(v, seat, false)
		hand := c.Hand(v, seat)
		if columns(score) > 24 || strings.Contains(score+detail+hand, locale.Missing) {
			t.Fatalf("seat %d reads %q, %q, %q", seat, score, detail, hand)
		}
		coins := c.Score(seat).TieBreak
		if coins < 1 && strings.Contains(score+hand, markNow) || coins < 2 && strings.Contains(score+hand, markLater) {
			t.Fatalf("%d coins do not pay for %q, %q", coins, score, hand)
		}
	}
}

func TestTheNewsSaysWhoTookWhatFromWhom(t *testing.T) {
	catalogue, err := locale.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := game{}.LoadMatch([]byte(`{"v":1,"body":{"seats":2,"rounds":[{"bids":[3,4],"got":[2,1]}],
		"deal":{"coins":12,"deck":[1,24,2,3,4,5,6,7,23,8,17,9,10,15,22,21,20,19,18,16,11,12,13,14]}}}`))
	if err != nil {
		t.Fatal(err)
	}
	c, v := loaded.(contest), catalogue.In(locale.English)
	keeper, detail := c.Line(v, 0, false)
	grabber, _ := c.Line(v, 1, false)
	for want, got := range map[string]string{
		"✊ Name-1 grabbed 23 from Name-0!": c.News(v, sixLetters),
		"`23` → ✊Name-1\n`8` → Name-0":     c.Spoils(v, sixLetters),
		"**1 pair** 🪙11 ⭐17 🌱9":            keeper,
		"**1 pair** 🪙10 🌱9":                grabber,
		"Got 8. Missed 23. Played a pair.": detail,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
