package picture_test

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
)

func TestPanelsFillRowsInReadingOrder(t *testing.T) {
	panels := picture.Panels{Across: 2, Rows: 3, Columns: 4, Side: 50, Inset: 20}
	for i, want := range []picture.Point{{X: 78, Y: 68}, {X: 382, Y: 68}, {X: 78, Y: 302}} {
		if got := panels.Grid(i).Corner; got != want {
			t.Errorf("grid %d is at %v, want %v", i, got, want)
		}
	}
	if two, three := panels.Height(2), panels.Height(3); two != 234 || three != 468 {
		t.Errorf("heights are %v and %v, want 234 and 468", two, three)
	}
}
