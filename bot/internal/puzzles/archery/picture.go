package archery

import (
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games/archery"
)

func (m match) Picture(v *locale.Voice, order []int) *chat.Picture {
	last := m.Round() - 1
	if last == 0 {
		return nil
	}
	ends := m.endsListed(order)
	volleys, sums := make([]string, len(order)), make([]string, len(order))
	for position, seat := range order {
		points := make([]int, last)
		for i, end := range ends {
			points[i] = end.Points(position)
		}
		volleys[position] = strings.TrimSpace(format.Badge(position) + " " + rings(ends[last-1][position]))
		sums[position] = fmt.Sprintf("%s %s = %d", format.Badge(position),
			format.Numbers(points, " + "), m.Score(seat).Points)
	}
	return &chat.Picture{
		Name: "archery.png", Key: v.Say("archery.table_key", "end", last),
		Alt:  v.Say("archery.table_alt", "sums", strings.Join(sums, ", "), "volleys", strings.Join(volleys, ", ")),
		Draw: func() ([]byte, error) { return m.drawer.Table(ends...) },
	}
}

// endsListed returns the ends that have been shot, with their seats in the given order.
func (m match) endsListed(order []int) []archery.End {
	ends := make([]archery.End, m.Round()-1)
	for i := range ends {
		end := m.End(i + 1)
		for _, seat := range order {
			ends[i] = append(ends[i], end[seat])
		}
	}
	return ends
}
