package dart

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/puzzletest"
	"github.com/starshot/starshot/games/dart"
)

// withBestAims gives the first seat, whose throws stay as they are, the aim with the best chance in each round.
func withBestAims(t *testing.T, m match) match {
	t.Helper()
	data, err := m.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	var stored struct {
		Version int                `json:"v"`
		Seats   [][]map[string]int `json:"body"`
	}
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	for i, throw := range stored.Seats[0] {
		chances := m.Chances(0, i+1)
		throw["aim"] = slices.Index(chances[:], slices.Max(chances[:]))
	}
	if data, err = json.Marshal(stored); err == nil {
		m.Match, err = dart.LoadMatch(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAReviewSaysWhenThereWasNoChance(t *testing.T) {
	catalogue := puzzletest.Catalogue(t, New(picture.NewPool()))
	lost := thrown(t, "10T# 10T# 9D", "10T 10T 9D")
	for name, c := range map[string]struct {
		match      match
		lead, line string
	}{
		"no chance":  {withBestAims(t, lost), "**By throw 3 you had no chance", "You had no chance of winning"},
		"a bad aim":  {lost, "was the better aim on throw", "Throw 3: Steady. You had no chance of winning"},
		"under 1%":   {withBestAims(t, thrown(t, "9D 9D 9D", "10T 9T 9D", "10T 8T 9D")), "almost no chance", "under 1%"},
		"a fair one": {withBestAims(t, thrown(t, "9D 9D 9D", "9D 9D 10D")), "Nothing to do differently", "as good as any"},
	} {
		review := c.match.Review(catalogue.In(locale.English), 0)
		lead, lines, _ := strings.Cut(review, "\n")
		if !strings.Contains(lead, c.lead) || !strings.Contains(lines, c.line) {
			t.Errorf("%s: got\n%s", name, review)
		}
		for _, v := range catalogue.Voices() {
			review := c.match.Review(v, 0)
			isPraised := strings.Contains(review, v.Say("dart.review.perfect"))
			if isPraised != (name == "a fair one") || strings.Contains(review, " 0%, ") ||
				strings.Contains(review, locale.Missing) {
				t.Errorf("%s in %s: got\n%s", name, v.Language, review)
			}
		}
	}
}
