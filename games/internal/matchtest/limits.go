package matchtest

import (
	"errors"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/record"
)

// Loads checks that each body of a record loads if it is marked true, and is otherwise refused as invalid.
func Loads[T any](t *testing.T, load func([]byte) (T, error), bodies map[string]bool) {
	t.Helper()
	for body, valid := range bodies {
		_, err := load([]byte(`{"v":1,"body":` + body + `}`))
		if valid && err != nil || !valid && !errors.Is(err, record.ErrInvalid) {
			t.Errorf("%.200s: got %v, want it to load: %v", body, err, valid)
		}
	}
	if _, err := load([]byte(`{`)); err == nil || errors.Is(err, record.ErrInvalid) {
		t.Errorf("broken JSON: got %v, want the decoder's error", err)
	}
}

// Explains checks every field of the error that each input gets.
func Explains[T any](t *testing.T, parse func(string) (T, error), errs map[string]games.InputError) {
	t.Helper()
	for input, want := range errs {
		_, err := parse(input)
		if got, ok := errors.AsType[*games.InputError](err); !ok || *got != want {
			t.Errorf("%.60q: got %v, want %v", input, err, &want)
		}
	}
}
