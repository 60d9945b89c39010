// Package parking shows the puzzle of parking fees.
package parking

import (
	"embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/parking"
)

//go:embed words.*.toml traps.txt
var files embed.FS

type view struct{ pool *picture.Pool }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return puzzle.Def[parking.Input, []int]{
		Name: "parking", Files: files,
		Source: puzzle.Source{
			Number: 92341, Level: 2,
		},
		Validate: parking.Input.Validate, Solve: parking.Solve, Explain: view{pool}.explain,
		Examples: []puzzle.Example{
			{
				Input:  `[120,0,60,591] ["16:00 3961 IN","16:00 0202 IN","18:00 3961 OUT","18:00 0202 OUT","23:58 3961 IN"]`,
				Answer: "[0,591]",
			},
			{
				Input: `[180,5000,10,600] ["05:34 5961 IN","06:00 0000 IN","06:34 0000 OUT","07:59 5961 OUT",` +
					`"07:59 0148 IN","18:59 0000 IN","19:09 0148 OUT","22:59 5961 IN","23:00 5961 OUT"]`,
				Answer: "[14600,34400,5000]",
			},
			{Input: `[1,461,1,10] ["00:00 1234 IN"]`, Answer: "[14841]"},
		},
		Mistakes: mistakes(), Generate: generate, Cuts: cuts,
		Sizes: []int{2, 4, 7, 12, 100, parking.MaxRecords}, Quick: 4,
		Quiz: &puzzle.Quiz[parking.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

const hour = 60

func clock(minute int) string { return fmt.Sprintf("%02d:%02d", minute/hour, minute%hour) }

func tariffLine(v *locale.Voice, t parking.Tariff) string {
	return v.Say("parking.tariff",
		"base", t.BaseMinutes, "baseFee", t.BaseFee, "unit", t.UnitMinutes, "unitFee", t.UnitFee)
}

func (w view) explain(v *locale.Voice, in parking.Input) puzzle.Working {
	steps, tariff, open := parking.Steps(in), in.Tariff(), 0
	for _, step := range steps {
		if step.Stays[len(step.Stays)-1].IsOpen {
			open++
		}
	}
	why := v.Say("parking.why")
	if open > 0 {
		why += " " + v.Say("parking.why.open", "count", open)
	}
	return puzzle.Working{
		Opening: tariffLine(v, tariff) + " " + v.Say("parking.opening"), Why: why, Picture: w.day(v, tariff, steps),
		Steps: puzzle.Each(steps, func(_ int, step parking.Step) string { return bill(v, tariff, step) }),
	}
}

// bill shows a car's stays, their sum and its price. Of many stays, it shows the first and the last.
func bill(v *locale.Voice, t parking.Tariff, step parking.Step) string {
	const mostStays = 4
	var spans, lengths []string
	for i, stay := range step.Stays {
		if len(step.Stays) <= mostStays || i == 0 || i == len(step.Stays)-1 {
			spans, lengths = append(spans, span(v, stay)), append(lengths, strconv.Itoa(stay.Out-stay.In))
		} else if i == 1 {
			spans, lengths = append(spans, "…"), append(lengths, "…")
		}
	}
	sum := strconv.Itoa(step.Minutes)
	if len(lengths) > 1 {
		sum = strings.Join(lengths, " + ") + " = " + sum
	}
	price := v.Say("parking.step.base", "sum", sum, "fee", step.Fee)
	if units := t.Units(step.Minutes); units > 0 {
		price = v.Say("parking.step.over", "sum", sum, "over", step.Minutes-t.BaseMinutes, "count", units,
			"baseFee", t.BaseFee, "unitFee", t.UnitFee, "fee", step.Fee)
	}
	return chat.Lines("🚗 **"+step.Plate+"** "+strings.Join(spans, ", "), price)
}

func span(v *locale.Voice, stay parking.Stay) string {
	key := "parking.stay"
	if stay.IsOpen {
		key = "parking.stay.open"
	}
	return v.Say(key, "in", clock(stay.In), "out", clock(stay.Out))
}

func pose(v *locale.Voice, in parking.Input) string {
	return chat.Lines(tariffLine(v, in.Tariff()), chat.Block(in.Records...))
}
