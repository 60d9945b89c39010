package format

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

func TestWhatJustFitsIsKeptWhole(t *testing.T) {
	for text, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "가나": "가나", "가나a": "가…"} {
		if got := shorten(text, 4); got != want {
			t.Errorf("%q is shortened to %q", text, got)
		}
	}
	catalogue, err := locale.Load()
	if err != nil {
		t.Fatal(err)
	}
	for room, want := range map[int]string{9: "ann, bo", 8: "ann, and 1 more"} {
		if got := Fit(catalogue.In(locale.English), []string{"ann", "bo"}, ", ", room); got != want {
			t.Errorf("in %d: %q", room, got)
		}
	}
}
