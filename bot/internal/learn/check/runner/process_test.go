package runner

import (
	"strings"
	"testing"
)

func TestBothEndsOfLongErrorsAreKept(t *testing.T) {
	var errors clipped
	for _, text := range []string{"a", strings.Repeat("b", keptErrors), "c", strings.Repeat("d", keptErrors)} {
		if _, err := errors.Write([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	if want := "a" + strings.Repeat("b", keptErrors-1) + strings.Repeat("d", keptErrors); errors.String() != want {
		t.Errorf("%d bytes are kept", len(errors.String()))
	}
}
