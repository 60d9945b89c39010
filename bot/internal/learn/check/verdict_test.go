package check

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestACompilersMessageKeepsUpToEightLines(t *testing.T) {
	t.Parallel()
	catalogue, err := puzzles.All().Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	for given, want := range map[int]int{1: 1, 2: 2, 8: 8, 9: 8} {
		obstacle := &runner.Error{Obstacle: runner.NotCompiled, Detail: strings.Repeat("a fault\n", given)}
		if text := obstacleText(catalogue.In(locale.English), obstacle); strings.Count(text, "a fault") != want {
			t.Errorf("%d lines come out as:\n%s", given, text)
		}
	}
}
