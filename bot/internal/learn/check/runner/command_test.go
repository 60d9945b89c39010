package runner

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

func TestAPrintedListNeedsNoBrackets(t *testing.T) {
	for line, want := range map[string]coach.Answer{
		"0 2 1": "[0,2,1]", "(0, 2, 1)": "[0,2,1]", "\ufeff-1": "[-1]", "no idea": "no idea", "[2.0]": "[2]",
	} {
		if got := readPrinted(line, signature.List(signature.Int)); got.Answer != want {
			t.Errorf("printed %q: got %v, want %s", line, got, want)
		}
	}
	if got := readPrinted("3 7", signature.One(signature.Int)); got.Answer != "3 7" {
		t.Errorf("two numbers are no answer, but read as %v", got)
	}
}
