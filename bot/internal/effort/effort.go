// Package effort keeps the usual run of the tests quick. STARSHOT_TEST_EXHAUSTIVE=1 adds the rest, as CI does.
package effort

import (
	"os"
	"os/exec"
	"testing"
)

// IsExhaustive reports whether this is the exhaustive pass.
func IsExhaustive() bool { return os.Getenv("STARSHOT_TEST_EXHAUSTIVE") != "" }

// Pick returns how much a test does in this pass.
func Pick[T any](usual, exhaustive T) T {
	if IsExhaustive() {
		return exhaustive
	}
	return usual
}

// OnlyExhaustive skips a test in the usual run.
func OnlyExhaustive(tb testing.TB) {
	tb.Helper()
	if !IsExhaustive() {
		tb.Skip("set STARSHOT_TEST_EXHAUSTIVE")
	}
}

// NeedProgram skips a test under -short, and otherwise treats a missing program as SkipIfMissing does.
func NeedProgram(tb testing.TB, name string) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("starts other programs")
	}
	_, err := exec.LookPath(name)
	SkipIfMissing(tb, err)
}

// SkipIfMissing skips a test if an error says that something is not installed.
// It fails the test where STARSHOT_TEST_TOOLCHAINS says that everything is.
func SkipIfMissing(tb testing.TB, missing error) {
	tb.Helper()
	if missing != nil && os.Getenv("STARSHOT_TEST_TOOLCHAINS") != "" {
		tb.Fatal(missing)
	} else if missing != nil {
		tb.Skip(missing)
	}
}
