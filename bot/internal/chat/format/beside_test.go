package format_test

import (
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/format"
)

func TestBoardsStandSideBySide(t *testing.T) {
	got := format.Beside(" | ", format.Spread([]string{"AB", "CD"}), []string{"EF", "GH"})
	if want := []string{"A B | EF", "C D | GH"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
