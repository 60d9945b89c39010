package coach

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

func TestAValueOfAnotherTypeIsKeptAsItIs(t *testing.T) {
	for text, want := range map[string]Answer{
		"[0, 2.0]": "[0,2]", `["2", "1"]`: `["2","1"]`, "-1": "-1", "null": "null", " crash ": "crash", "": `""`,
	} {
		if got := ReadReturned(text, signature.List(signature.Int)); got != (Result{Answer: want}) {
			t.Errorf("returned %s: got %v, want %s", text, got, want)
		}
	}
}
