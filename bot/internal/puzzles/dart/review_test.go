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

// withBestAims gives the first seat, whose throws stay as they are, the aim with the best chance in so many rounds.
func withBestAims(t *testing.T, rounds int, m match) match {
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
	for i, throw := range stored.Seats[0][:rounds] {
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
		"no chance":  {withBestAims(t, 3, lost), "**By throw 3 you had no chance", "You had no chance of winning"},
		"a bad aim":  {lost, "was the better aim on throw", "Throw 3: Steady. You had no chance of winning"},
		"under 1%":   {withBestAims(t, 3, thrown(t, "9D 9D 9D", "10T 9T 9D", "10T 8T 9D")), "almost no chance", "under 1%"},
		"a fair one": {withBestAims(t, 3, thrown(t, "9D 9D 9D", "9D 9D 10D")), "Nothing to do", "as good as any"},
		"a late 3%": {
			withBestAims(t, 2, thrown(t, "10T# 10T 9D", "10T 10T 9D", "10T 10T# 9D", "10T 10T# 9D", "10T 10T# 9D")),
			"By throw 2 you had almost no chance", ", 3%.",
		},
	} {
		review := c.match.Review(catalogue.In(locale.English), 0)
		lead, lines, _ := strings.Cut(review, "\n")
		if !strings.Contains(lead, c.lead) || !strings.Contains(lines, c.line) {
			t.Errorf("%s: got\n%s", name, review)
		}
		for _, v := range catalogue.Voices() {
			review := c.match.Review(v, 0)
			isPraised := strings.Contains(review, v.Say("dart.review.perfect"))
			if isPraised != (name == "a fair one") || strings.Contains(review, " 0%, ") && name != "a late 3%" ||
				strings.Contains(review, locale.Missing) {
				t.Errorf("%s in %s: got\n%s", name, v.Language, review)
			}
		}
	}
}
