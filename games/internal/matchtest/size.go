package matchtest

import (
	"os"
	"testing"
)

// Size picks how much work a heavy test does: short under -short, exhaustive with
// STARSHOT_TEST_EXHAUSTIVE=1, and otherwise plain. Published figures come from the exhaustive run.
func Size(short, plain, exhaustive int) int {
	switch {
	case testing.Short():
		return short
	case os.Getenv("STARSHOT_TEST_EXHAUSTIVE") != "":
		return exhaustive
	default:
		return plain
	}
}
