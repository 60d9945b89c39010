// Package distancing is the lesson of the social distancing puzzle.
package distancing

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/distancing"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

const (
	side = distancing.Side
	// roomsAcross is how many fit a phone's line.
	roomsAcross = 3
)

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[distancing.Input, []int]{
		Files:    files,
		Solve:    distancing.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[distancing.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in distancing.Input) lesson.Working {
	var steps, failed []string
	for i, room := range in.Places {
		if i%roomsAcross == 0 {
			steps = append(steps, plans(in, i))
		}
		pairs := distancing.Pairs(room)
		steps = append(steps, verdictLine(v, i, pairs))
		if slices.ContainsFunc(pairs, distancing.Pair.IsTooClose) {
			failed = append(failed, v.Say("distancing.why.room", "number", i+1, "name", chat.Code(nameOf(i))))
		}
	}
	why := v.Say("distancing.why.none")
	if failed != nil {
		why = v.Say("distancing.why", "rooms", strings.Join(failed, ", "))
	}
	return lesson.Working{
		Opening: v.Say("distancing.opening"), Steps: slices.Values(steps), Why: why, Figure: verdicts(v, in),
	}
}

func nameOf(room int) string { return fmt.Sprintf("places[%d]", room) }

// plans shows as many rooms as fit a line, from one of them on.
func plans(in distancing.Input, from int) string {
	boards := [][]string{{" ", " ", "0", "1", "2", "3", "4"}}
	for i := from; i < min(from+roomsAcross, len(in.Places)); i++ {
		board := []string{fmt.Sprintf(" [%d] ", i), "01234"}
		for _, row := range in.Places[i] {
			board = append(board, strings.ReplaceAll(row, string(distancing.Table), "."))
		}
		boards = append(boards, board)
	}
	return chat.Block(format.Beside("   ", boards...)...)
}

// verdictLine names the first pair that is too close, if there is one.
func verdictLine(v *locale.Voice, room int, pairs []distancing.Pair) string {
	name := chat.Code(nameOf(room))
	at := slices.IndexFunc(pairs, distancing.Pair.IsTooClose)
	if pairs == nil {
		return v.Say("distancing.step.apart", "room", name)
	} else if at < 0 {
		pair := pairs[0]
		cut := written(pair.Cut[0])
		if len(pair.Cut) > 1 {
			cut += ", " + written(pair.Cut[1])
		}
		return v.Say("distancing.step.cut", "room", name, "count", len(pairs),
			"first", written(pair.First), "second", written(pair.Second), "cut", cut)
	}
	pair := pairs[at]
	key := "distancing.step." + [...]string{"adjacent", "line", "diagonal"}[len(pair.Open)+len(pair.Cut)]
	open := ""
	if pair.Open != nil {
		open = written(pair.Open[0])
	}
	return v.Say(key, "room", name, "first", written(pair.First), "second", written(pair.Second), "open", open)
}

func written(cell distancing.Cell) string { return fmt.Sprintf("(%d,%d)", cell.Row, cell.Column) }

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
func generate(g *gen.Gen, people int) distancing.Input {
	return fiveOf(func() plan {
		if g.Below(8) == 0 {
			return plan(g.Word(side*side, gen.OneOf(g, "O", "X", "P", "OX", "OXP", "XP")))
		}
		room := plan(g.Word(side*side, gen.OneOf(g, "O", "O", "OOOX", "OX", "OXXX")))
		stride := gen.OneOf(g, 1, 1, 2) // Every other cell seats the most.
		for range gen.OneOf(g, people, 2*people) {
			room[g.Below((side*side+stride-1)/stride)*stride] = distancing.Person
		}
		room.separate()
		if g.OneIn(2) {
			room.spoil(g)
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
func (p plan) spoil(g *gen.Gen) {
	if pairs := distancing.Pairs(p.rows()); pairs != nil && !g.OneIn(3) {
		p.set(gen.OneOf(g, gen.OneOf(g, pairs...).Cut...), distancing.Table)
	} else {
		p[g.Below(len(p))] = distancing.Person
	}
}

// corner is the side of the part of each room that a question uses, so that all five are seen at a glance.
const corner = 3

// question seats two people in each room, with some partitions between.
func question(g *gen.Gen) distancing.Input {
	return fiveOf(func() plan {
		room := plan(strings.Repeat("O", side*side))
		way := gen.OneOf(g, [][2]int{{0, 1}, {0, 2}, {2, 0}, {1, 1}, {1, -1}, {1, -1}, {1, 2}, {2, -1}}...)
		down, across := way[0], way[1]
		first := side*g.Below(corner-down) + g.Between(max(0, -across), corner-1-max(0, across))
		for row := range down + 1 {
			copy(room[first+row*side+min(0, across):], g.Word(max(across, -across)+1, "OX"))
		}
		room[first] = distancing.Person
		room[first+down*side+across] = distancing.Person
		return room
	})
}

// pose shows the rooms whole if anybody sits outside the corners, as in a stored question.
func pose(v *locale.Voice, in distancing.Input) lesson.Posed {
	corners := make([][]string, len(in.Places))
	for i, room := range in.Places {
		for _, row := range room[:corner] {
			corners[i] = append(corners[i], strings.ReplaceAll(row[:corner], "O", "."))
		}
		if strings.Count(strings.Join(corners[i], ""), "P") < strings.Count(strings.Join(room, ""), "P") {
			return lesson.Posed{Text: chat.Lines(plans(in, 0), plans(in, roomsAcross))}
		}
	}
	return lesson.Posed{Text: chat.Lines(v.Say("distancing.pose"), chat.Block(format.Beside(" | ", corners...)...))}
}

func isPossible(_ distancing.Input, verdicts []int) bool {
	return len(verdicts) == distancing.Rooms && slices.Min(verdicts) >= 0 && slices.Max(verdicts) <= 1
}
