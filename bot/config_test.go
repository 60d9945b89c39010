package bot

import (
	"strings"
	"testing"
)

func TestEachNumberHasItsRange(t *testing.T) {
	for setting, isValid := range map[string]bool{
		"ROUND_SECONDS=0": false, "ROUND_SECONDS=1": true, "ROUND_SECONDS=300": true, "ROUND_SECONDS=301": false,
		"RATE_LIMIT=-1": false, "RATE_LIMIT=0": true, "RATE_LIMIT=1000000": true, "RATE_LIMIT=1000001": false,
		`RATE_LIMIT="`: false,
	} {
		name, value, _ := strings.Cut(setting, "=")
		_, err := LoadConfig(func(key string) string { return map[string]string{name: value}[key] })
		if (err == nil) != isValid {
			t.Errorf("%s: %v", setting, err)
		}
	}
}
