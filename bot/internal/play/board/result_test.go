package board

import "testing"

func TestBothMarginsIncludeTheirOwnValue(t *testing.T) {
	for lead, want := range map[int]string{0: ".tie_break", 4: ".close", 5: "", 19: "", 20: ".rout"} {
		if got := marginKey(lead, 4, 20); got != "table.margin"+want {
			t.Errorf("a lead of %d gets %s", lead, got)
		}
	}
}
