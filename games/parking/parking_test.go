package parking

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	var many []string
	for plate := range 1001 {
		many = append(many, fmt.Sprintf("00:00 %04d IN", plate))
	}
	priced := func(fees ...int) Input { return Input{fees, many[:1]} }
	log := func(records ...string) Input { return Input{[]int{1, 0, 1, 1}, records} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: priced(1, 0, 1, 1)},
		{Input: priced(1439, 100_000, 1439, 10_000)},
		{Input: log(many[:1000]...)},
		{Input: log("23:58 9999 IN", "23:59 9999 OUT")},
		{Input: priced(1, 0, 1), Kind: games.ListLength, Where: "fees"},
		{Input: priced(1, 0, 1, 1, 1), Kind: games.ListLength, Where: "fees"},
		{Input: priced(0, 0, 1, 1), Kind: games.OutOfRange, Where: "fees[0]"},
		{Input: priced(1440, 0, 1, 1), Kind: games.OutOfRange, Where: "fees[0]"},
		{Input: priced(1, -1, 1, 1), Kind: games.OutOfRange, Where: "fees[1]"},
		{Input: priced(1, 100_001, 1, 1), Kind: games.OutOfRange, Where: "fees[1]"},
		{Input: priced(1, 0, 0, 1), Kind: games.OutOfRange, Where: "fees[2]"},
		{Input: priced(1, 0, 1440, 1), Kind: games.OutOfRange, Where: "fees[2]"},
		{Input: priced(1, 0, 1, 0), Kind: games.OutOfRange, Where: "fees[3]"},
		{Input: priced(1, 0, 1, 10_001), Kind: games.OutOfRange, Where: "fees[3]"},
		{Input: log(), Kind: games.ListLength, Where: "records"},
		{Input: log(many...), Kind: games.ListLength, Where: "records"},
		{Input: log("9:00 0001 IN"), Kind: games.BadForm, Where: "records[0]"},
		{Input: log("09:+0 0001 IN"), Kind: games.BadForm, Where: "records[0]"},
		{Input: log("09:00 001 IN"), Kind: games.BadForm, Where: "records[0]"},
		{Input: log("09:00 00001 IN"), Kind: games.BadForm, Where: "records[0]"},
		{Input: log("09:00 0a01 IN"), Kind: games.BadForm, Where: "records[0]"},
		{Input: log("09:00 0001 in"), Kind: games.BadForm, Where: "records[0]"},
		{Input: log("24:00 0001 IN"), Kind: NoSuchTime, Where: "records[0]"},
		{Input: log("09:60 0001 IN"), Kind: NoSuchTime, Where: "records[0]"},
		{Input: log("09:01 0001 IN", "09:00 0002 IN"), Kind: OutOfOrder, Where: "records[1]"},
		{Input: log("09:00 0001 IN", "09:00 0001 OUT"), Kind: SameMinute, Where: "records[1]"},
		{Input: log("09:00 0001 IN", "09:01 0001 OUT", "09:01 0001 IN"), Kind: SameMinute, Where: "records[2]"},
		{Input: log("23:59 0001 IN"), Kind: InAtClosing, Where: "records[0]"},
		{Input: log("09:00 0001 OUT"), Kind: NotParked, Where: "records[0]"},
		{Input: log("09:00 0001 IN", "09:01 0001 OUT", "09:02 0001 OUT"), Kind: NotParked, Where: "records[2]"},
		{Input: log("09:00 0001 IN", "09:01 0001 IN"), Kind: AlreadyParked, Where: "records[1]"},
	})
}

// A meter runs for each parked car, and takes a unit's fee whenever the minutes paid for have run out.
func TestAgreesWithAMeterThatRunsEachMinute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		in := Input{Fees: []int{1 + random.IntN(900), random.IntN(50), 1 + random.IntN(9), 1 + random.IntN(50)}}
		plates, isParked := []string{"0000", "0200", "1000"}, [3]bool{}
		want, paid := slices.Repeat(in.Fees[1:2], 3), slices.Repeat(in.Fees[:1], 3)
		for minute := range 23*60 + 59 {
			for car, plate := range slices.Backward(plates) {
				if minute == 600 || random.IntN(400) == 0 {
					isParked[car] = !isParked[car]
					way := map[bool]string{true: "IN", false: "OUT"}[isParked[car]]
					in.Records = append(in.Records, fmt.Sprintf("%02d:%02d %s %s", minute/60, minute%60, plate, way))
				}
				if !isParked[car] {
					continue
				}
				if paid[car] == 0 {
					paid[car], want[car] = in.Fees[2], want[car]+in.Fees[3]
				}
				paid[car]--
			}
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
