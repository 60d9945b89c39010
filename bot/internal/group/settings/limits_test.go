package settings_test

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestARoundIsFrom10To300Seconds(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for seconds, want := range map[string]string{
		"9": "is neither", "10": "!neither", "300": "!neither", "301": "is neither",
	} {
		r.Has(r.Set("admin", "round_seconds", seconds), want)
	}
}
