// Package parking is the lesson of the parking fees.
package parking

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/parking"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[parking.Input, []int]{
		Files:    files,
		Solve:    parking.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[parking.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

const hour = 60

func clock(minute int) string { return fmt.Sprintf("%02d:%02d", minute/hour, minute%hour) }

func tariffLine(v *locale.Voice, t parking.Tariff) string {
	return v.Say("parking.tariff",
		"base", t.BaseMinutes, "baseFee", t.BaseFee, "unit", t.UnitMinutes, "unitFee", t.UnitFee)
}

func explain(v *locale.Voice, in parking.Input) lesson.Working {
	steps := parking.Steps(in)
	why := v.Say("parking.why")
	// Each car that has left has as many records of OUT as of IN.
	if open := len(in.Records) - 2*strings.Count(strings.Join(in.Records, ""), "OUT"); open > 0 {
		why += " " + v.Say("parking.why.open", "count", open)
	}
	return lesson.Working{
		Opening: tariffLine(v, in.Tariff()) + " " + v.Say("parking.opening"),
		Steps:   lesson.Each(steps, func(_ int, step parking.Step) string { return bill(v, in.Tariff(), step) }),
		Why:     why,
		Figure:  day(v, in.Tariff(), steps),
	}
}

// bill shows a car's stays, their sum and its price. Of many stays, it shows the first and the last.
func bill(v *locale.Voice, t parking.Tariff, step parking.Step) string {
	const mostStays = 4
	var spans, lengths []string
	for i, stay := range step.Stays {
		if len(step.Stays) <= mostStays || i == 0 || i == len(step.Stays)-1 {
			spans = append(spans, span(v, stay))
			lengths = append(lengths, strconv.Itoa(stay.Out-stay.In))
		} else if i == 1 {
			spans = append(spans, "…")
			lengths = append(lengths, "…")
		}
	}
	sum := strconv.Itoa(step.Minutes)
	if len(lengths) > 1 {
		sum = strings.Join(lengths, " + ") + " = " + sum
	}
	return chat.Lines("🚗 **"+step.Plate+"** "+strings.Join(spans, ", "), v.Say("parking.step.total", "sum", sum),
		price(v, t, step))
}

func price(v *locale.Voice, t parking.Tariff, step parking.Step) string {
	over := step.Minutes - t.BaseMinutes
	if over <= 0 {
		return v.Say("parking.step.base", "base", t.BaseMinutes, "fee", step.Fee)
	}
	key := "parking.step.rounded"
	if over%t.UnitMinutes == 0 {
		key = "parking.step.exact"
	}
	units := t.Units(step.Minutes)
	return chat.Lines(
		v.Say("parking.step.over", "total", step.Minutes, "base", t.BaseMinutes, "over", over),
		v.Say(key, "over", over, "unit", t.UnitMinutes, "whole", over/t.UnitMinutes, "rest", over%t.UnitMinutes,
			"count", units),
		v.Say("parking.step.fee", "baseFee", t.BaseFee, "units", units, "unitFee", t.UnitFee, "fee", step.Fee))
}

func span(v *locale.Voice, stay parking.Stay) string {
	key := "parking.stay"
	if stay.IsOpen {
		key = "parking.stay.open"
	}
	return v.Say(key, "in", clock(stay.In), "out", clock(stay.Out))
}

// move is a car that passes the gate. Its moves are in and out by turns.
type move struct {
	minute int
	plate  string
}

// logOf writes the records of some moves, without those that the rules forbid.
func logOf(moves []move) (records []string) {
	isParked := map[string]bool{}
	isTaken := map[move]bool{}
	for _, m := range slices.SortedStableFunc(slices.Values(moves), func(a, b move) int { return a.minute - b.minute }) {
		way := "IN"
		if isParked[m.plate] {
			way = "OUT"
		}
		if !isTaken[m] && (isParked[m.plate] || m.minute < parking.Closing) {
			isTaken[m] = true
			isParked[m.plate] = !isParked[m.plate]
			records = append(records, clock(m.minute)+" "+m.plate+" "+way)
		}
	}
	return records
}

// generate has cars that come back or never leave, plates with leading zeros, and times at the ends of hours and days.
func generate(g *gen.Gen, count int) parking.Input {
	plates := gen.Shuffled(g, []string{"0000", "0009", "0010", "0080", "0200", "1000", "1001", "5961", "9999"})
	cars := gen.OneOf(g, 1, 2, 3, 1+count/3, count, 8*count)
	for len(plates) < cars {
		plates = append(plates, g.Word(4, "0123456789"))
	}
	// The first move is always allowed, and the spare ones make up for most of those that are not.
	moves := []move{{hour*g.Edgy(0, 22) + g.Edgy(0, hour-1), plates[0]}}
	for range count - 1 + count/8 {
		moves = append(moves, move{hour*g.Edgy(0, 23) + g.Edgy(0, hour-1), plates[g.Below(cars)]})
	}
	records := logOf(moves)
	in := parking.Input{Fees: []int{1, 0, 1, 1}, Records: records[:min(len(records), count)]}
	in.Fees = feesAround(g, gen.OneOf(g, parking.Steps(in)...).Minutes)
	return in
}

// feesAround mostly puts a car's total at the end of the base or of a unit, or a minute to either side.
func feesAround(g *gen.Gen, total int) []int {
	unit := gen.OneOf(g, 1, 10, g.Between(2, hour), g.Edgy(1, parking.MaxMinutes))
	base := total - unit*g.Edgy(0, total/unit) + g.Between(-1, 1)
	if g.OneIn(4) {
		base = g.Edgy(1, parking.MaxMinutes)
	}
	return []int{min(max(base, 1), parking.MaxMinutes), g.Edgy(0, parking.MaxBaseFee), unit, g.Edgy(1, parking.MaxUnitFee)}
}

// question has one car that parks twice, in round minutes, and does not leave the second time.
func question(g *gen.Gen) parking.Input {
	const plate, arrival = "0200", 9 * hour
	return parking.Input{Fees: []int{30, 1000, 10, 100}, Records: logOf([]move{
		{arrival, plate}, {arrival + 5*g.Between(2, 11), plate}, {parking.Closing - 10*g.Between(1, 5), plate},
	})}
}

func pose(v *locale.Voice, in parking.Input) lesson.Posed {
	return lesson.Posed{Text: chat.Lines(tariffLine(v, in.Tariff()), chat.Block(in.Records...))}
}

// isPossible is true of a fee for each car, which is the base fee and some whole units.
func isPossible(in parking.Input, fees []int) bool {
	t := in.Tariff()
	isOdd := func(fee int) bool { return fee < t.BaseFee || (fee-t.BaseFee)%t.UnitFee != 0 }
	return len(fees) == len(parking.Steps(in)) && !slices.ContainsFunc(fees, isOdd)
}
