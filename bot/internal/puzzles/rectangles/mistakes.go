package rectangles

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/rectangles"
)

func mistakes() []lesson.Mistake[rectangles.Input, int] {
	return []lesson.Mistake[rectangles.Input, int]{
		lesson.Wrong("single_pass", sweeper{sweepsOnce: true}.solve, sweeper{sweepsOnce: true, goesByNumber: true}.solve),
		lesson.Wrong("sky_not_checked", sweeper{skipsSky: true}.solve, sweeper{skipsSky: true, triesHopeless: true}.solve),
		lesson.Wrong("whole_width_clear", sweeper{needsWholeWidth: true}.solve),
		lesson.Wrong("fills_under_itself", sweeper{triesHopeless: true}.solve),
		lesson.Wrong("gap_not_checked", sweeper{skipsGap: true}.solve),
		lesson.Wrong("dead_blocks_ignored", sweeper{discardsHopeless: true}.solve),
	}
}

// sweeper is a way to go over the board for blocks that can go. The zero value is the right one.
type sweeper struct {
	sweepsOnce, goesByNumber            bool
	skipsSky, skipsGap, needsWholeWidth bool
	triesHopeless, discardsHopeless     bool
}

func (s sweeper) solve(in rectangles.Input) (gone int) {
	blocks := rectangles.Steps(in)
	slices.SortFunc(blocks, s.compare)
	var stands [rectangles.MaxBlock + 1]bool
	for _, block := range blocks {
		stands[block.Block] = !block.IsHopeless || !s.discardsHopeless
	}
	for {
		before := gone
		for _, block := range blocks {
			isInTheWay := func(number int) bool { return stands[number] && number != block.Block }
			isTried := stands[block.Block] && (!block.IsHopeless || s.triesHopeless)
			if isTried && !slices.ContainsFunc(s.looksAt(in, block), isInTheWay) {
				stands[block.Block] = false
				gone++
			}
		}
		if gone == before || s.sweepsOnce {
			return gone
		}
	}
}

func (s sweeper) compare(a, b rectangles.Step) int {
	if s.goesByNumber {
		return a.Block - b.Block
	}
	return cmp.Or(a.TopLeft.Row-b.TopLeft.Row, a.TopLeft.Column-b.TopLeft.Column, a.Block-b.Block)
}

// looksAt lists the numbers in the cells that are checked for a block.
func (s sweeper) looksAt(in rectangles.Input, block rectangles.Step) (numbers []int) {
	for _, gap := range block.Gaps {
		rows := in.Board[:gap.Row+1]
		if s.skipsSky {
			rows = rows[gap.Row:]
		} else if s.skipsGap {
			rows = rows[:gap.Row]
		}
		for _, row := range rows {
			numbers = append(numbers, row[gap.Column])
		}
	}
	if s.needsWholeWidth {
		for _, row := range in.Board[:block.TopLeft.Row] {
			numbers = append(numbers, row[block.TopLeft.Column:block.BottomRight.Column+1]...)
		}
	}
	return numbers
}
