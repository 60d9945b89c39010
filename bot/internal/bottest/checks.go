package bottest

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

func Within(t Reporter, what, text string, low, high int) {
	if n := chat.Length(text); n < low || n > high || strings.Contains(text, locale.Missing) || !utf8.ValidString(text) {
		t.Errorf("%s has %d units, want %d to %d of finished text:\n%s", what, n, low, high, text)
	}
}

func checkLimits(t Reporter, m chat.Message) {
	Within(t, "a message", m.Text, 1, chat.MaxText)
	parts := strings.Split(m.Text, "```")
	for i := 1; i < len(parts); i += 2 {
		if !strings.HasPrefix(parts[i], "\n") { // real code keeps its width
			continue
		}
		for line := range strings.SplitSeq(parts[i], "\n") {
			if len(parts)%2 == 0 || len(line) == utf8.RuneCountInString(line) && len(line) > 28 {
				t.Errorf("a code block is open, or too wide for a phone:\n%s", m.Text)
			}
		}
	}
	seen := map[chat.Control]bool{}
	unique := func(control chat.Control) {
		Within(t, "a control", string(control), 1, chat.MaxControl)
		if seen[control] {
			t.Errorf("the control %s stands twice", control)
		}
		seen[control] = true
	}
	for _, row := range m.Rows {
		if len(m.Rows) > 5 || len(row.Buttons) > 5 || (row.Menu == nil) == (len(row.Buttons) == 0) {
			t.Errorf("bad rows: %+v", m.Rows)
		}
		for _, button := range row.Buttons {
			unique(button.Control)
			Within(t, "a label", button.Label, 1, 80)
		}
		if row.Menu != nil {
			unique(row.Menu.Control)
			if count := len(row.Menu.Entries); count == 0 || count > chat.MostChoices {
				t.Errorf("a menu has %d entries", count)
			}
			for _, entry := range row.Menu.Entries {
				Within(t, "a menu entry", entry.Label, 1, 100)
			}
		}
	}
	for _, file := range m.Files {
		Within(t, "alt text", file.Alt, 1, 1024)
	}
}

func checkForm(t Reporter, form *chat.Form) {
	Within(t, "a form's title", form.Title, 1, 45)
	Within(t, "a form's label", form.Label, 1, 45)
	Within(t, "a form's placeholder", form.Placeholder, 0, 100)
	Within(t, "a form's value", form.Value, 0, form.MaxLength)
	Within(t, "a form's control", string(form.Control), 1, chat.MaxControl)
}

func InBothLanguages(t *testing.T, test func(t *testing.T, r *Room)) {
	for _, language := range []locale.Language{locale.English, "ko"} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			r := NewRoom(t)
			r.Language = language
			test(t, r)
		})
	}
}

// LongDeck reaches the last round.
func LongDeck(n int) string {
	var deck []string
	for card := 1; card <= n/2; card++ {
		deck = append(deck, fmt.Sprint(card), fmt.Sprint(n+1-card))
	}
	return fmt.Sprintf("%d [%s]", n, strings.Join(deck, ", "))
}

func (r *Room) Has(text string, wanted ...string) {
	r.T.Helper()
	for _, want := range wanted {
		if unwanted, negated := strings.CutPrefix(want, "!"); strings.Contains(text, unwanted) == negated {
			r.T.Fatalf("want %q in:\n%s", want, text)
		}
	}
}

func Has(t *testing.T, text string, wanted ...string) {
	t.Helper()
	(&Room{T: t}).Has(text, wanted...)
}

func Eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// ArgumentsOf splits a control as it stands on the wire, for tests that forge one.
func ArgumentsOf(control chat.Control) []string { return strings.Split(string(control), ":")[2:] }
