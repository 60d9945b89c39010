package podium

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/picture/picturetest"
)

func TestOnlyThoseWhoStandOnItGetAMedal(t *testing.T) {
	steps := []Step{{"Ann", 1, 300, "100+100+100"},
		{"민준", 1, 300, "100+100+100"}, {"A very long name indeed", 3, 0, "0+0+0"}}
	drawer := New(picture.NewPool())
	for count := 1; count <= Steps; count++ {
		drawn := picturetest.Check(t, func() ([]byte, error) { return drawer.Draw(steps[:count]) })
		for rank := range Steps {
			want := picture.Card
			if rank < count {
				want = metal(steps[rank].Place)
			}
			if got := picturetest.InkAt(drawn, top(rank, steps[rank].Place).Add(0, -26)); got != want {
				t.Errorf("of %d, medal %d is %06x, want %06x", count, rank+1, got, want)
			}
		}
	}
	if _, err := drawer.Draw(append(steps, Step{})); err == nil {
		t.Error("a podium of four was drawn")
	}
}
