package distancing

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/distancing"
)

const side = distancing.Side

// plan is a room's rows in turn.
type plan []byte

func (p plan) rows() (rows []string) {
	for row := range slices.Chunk(p, side) {
		rows = append(rows, string(row))
	}
	return rows
}

func (p plan) set(cell distancing.Cell, to byte) { p[cell.Row*side+cell.Column] = to }

func fiveOf(room func() plan) (in distancing.Input) {
	for range distancing.Rooms {
		in.Places = append(in.Places, room().rows())
	}
	return in
}

// generate makes rooms that only just pass, and spoils half of them in one cell, so that one pair decides.
// A few are plain instead: of one kind of cell, or of any.
func generate(random *rand.Rand, people int) distancing.Input {
	return fiveOf(func() plan {
		if random.IntN(12) == 0 {
			return plan(puzzle.Word(random, side*side, puzzle.OneOf(random, "O", "X", "P", "OX", "POX", "PX")))
		}
		room := plan(puzzle.Word(random, side*side, puzzle.OneOf(random, "O", "O", "OOOX", "OX", "OXXX")))
		stride := puzzle.OneOf(random, 1, 1, 2) // every other cell seats the most
		for range puzzle.OneOf(random, people, 2*people) {
			room[random.IntN((side*side+stride-1)/stride)*stride] = distancing.Person
		}
		room.separate()
		if random.IntN(2) == 0 {
			room.spoil(random)
		}
		return room
	})
}

// separate makes a room pass, by partitions where they help.
func (p plan) separate() {
	for _, pair := range distancing.Pairs(p.rows()) {
		if pair.Open == nil && pair.Cut == nil {
			p.set(pair.Second, distancing.Table)
		}
	}
	for _, pair := range distancing.Pairs(p.rows()) {
		for _, cell := range pair.Open {
			p.set(cell, distancing.Partition)
		}
	}
}

// spoil opens one way between a pair, or seats one more person.
func (p plan) spoil(random *rand.Rand) {
	if pairs := distancing.Pairs(p.rows()); pairs != nil && random.IntN(3) > 0 {
		p.set(puzzle.OneOf(random, puzzle.OneOf(random, pairs...).Cut...), distancing.Table)
	} else {
		p[random.IntN(len(p))] = distancing.Person
	}
}

// question seats two people in each room, near each other or at opposite edges, with some partitions between.
func question(random *rand.Rand) distancing.Input {
	return fiveOf(func() plan {
		room := plan(bytes.Repeat([]byte{distancing.Table}, side*side))
		way := puzzle.OneOf(random, [][2]int{{0, 1}, {0, 2}, {2, 0}, {1, 1}, {1, -1}, {1, -1}, {1, 2}, {2, -1}, {0, 4}}...)
		row, column := random.IntN(side-way[0]), puzzle.Between(random, max(0, -way[1]), side-1-max(0, way[1]))
		for down := range way[0] + 1 {
			for across := min(0, way[1]); across <= max(0, way[1]); across++ {
				room[(row+down)*side+column+across] = puzzle.Word(random, 1, "OX")[0]
			}
		}
		room[row*side+column], room[(row+way[0])*side+column+way[1]] = distancing.Person, distancing.Person
		return room
	})
}

// cuts puts empty tables in place of a room, of a row, or of a cell.
func cuts(in distancing.Input) iter.Seq[distancing.Input] {
	return func(yield func(distancing.Input) bool) {
		for _, span := range []int{side * side, side, 1} {
			for i, room := range in.Places {
				for from := 0; from < side*side; from += span {
					cells, places := plan(strings.Join(room, "")), slices.Clone(in.Places)
					copy(cells[from:], strings.Repeat(string(distancing.Table), span))
					places[i] = cells.rows()
					if !yield(distancing.Input{Places: places}) {
						return
					}
				}
			}
		}
	}
}
