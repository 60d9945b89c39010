package chat

import (
	"log/slog"
	"strings"
	"testing"
)

func TestTextIsCutOnlyPastItsLimit(t *testing.T) {
	for text, want := range map[string]string{"abc": "abc", "abcd": "abc", "a😀": "a😀", "ab😀": "ab"} {
		if got := Clip(text, 3); got != want {
			t.Errorf("%q is clipped to %q", text, got)
		}
	}
	if got := CleanName(strings.Repeat("가", 33)); got != strings.Repeat("가", 32) {
		t.Errorf("a long name is cut to %q", got)
	}
	if !Control(strings.Repeat("a", 100)).Fits() || Control(strings.Repeat("a", 101)).Fits() {
		t.Error("a control does not end at 100")
	}
	for extra := range 2 {
		whole := Message{Text: strings.Repeat("a", 2000+extra)}
		_ = Deliver(whole, "", slog.New(slog.DiscardHandler), func(sent Message) error {
			if (sent.Text == whole.Text) != (extra == 0) || Length(sent.Text) > 2000 {
				t.Errorf("a text of %d is sent as %d", len(whole.Text), Length(sent.Text))
			}
			return nil
		})
	}
}

func TestFiveButtonsShareARowAndSixDoNot(t *testing.T) {
	if five, six := InRows(make([]Button, 5)), InRows(make([]Button, 6)); len(five) != 1 || len(six[0].Buttons) != 4 {
		t.Errorf("got %v and %v", five, six)
	}
}

func TestEveryMarkInANameStaysText(t *testing.T) {
	for _, mark := range []string{`\`, "*", "_", "~", "`", "|", "<", "[", ":", "@", "/", "."} {
		if got := Shown(Name("a"+mark+"b", "")); got != `a\`+mark+"b" {
			t.Errorf("%s shows as %s", mark, got)
		}
	}
	if got := Plain("\ue000\ue001\ue002\ue003"); got != "   \ue003" {
		t.Errorf("the marks of a name become %q", got)
	}
}
