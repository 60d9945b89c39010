// Package limittest checks what a puzzle's Validate says.
package limittest

import (
	"errors"
	"testing"

	"github.com/starshot/starshot/games"
)

// Row is an input, and the fault that it has. A valid input has no Kind.
type Row[In interface{ Validate() error }] struct {
	Input In
	Kind  games.Kind
	Where string
}

// Run checks each row.
func Run[In interface{ Validate() error }](t *testing.T, rows []Row[In]) {
	t.Helper()
	for i, row := range rows {
		err := row.Input.Validate()
		bad, isBad := errors.AsType[*games.InputError](err)
		if row.Kind == "" && err != nil || row.Kind != "" && (!isBad || bad.Kind != row.Kind || bad.Where != row.Where) {
			t.Errorf("row %d: got %v, want %q in %q", i, err, row.Kind, row.Where)
		}
	}
}
