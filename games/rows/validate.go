package rows

import (
	"cmp"
	"strconv"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinRows     = 5
	MaxRows     = 1_000_000
	MaxCommands = 200_000
	MaxDistance = 300_000   // of one move
	MaxTravel   = 1_000_000 // of all the moves together
)

// The faults of a command. Text is the command.
const (
	BadDistance      games.Kind = "rows.bad_distance" // the distance Got is not from Least to Want
	TooFar           games.Kind = "rows.too_far"      // the moves so far add up to Got, which is over Want
	OffTheTable      games.Kind = "rows.off_the_table"
	Emptied          games.Kind = "rows.emptied"
	NothingToRestore games.Kind = "rows.nothing_to_restore"
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.N, MinRows, MaxRows),
		limit.Of("k").Number(in.K, 0, in.N-1),
		limit.Of("cmd").Entries(len(in.Cmd), 1, MaxCommands))
	if err != nil {
		return err
	}
	now := selection{position: in.K, rows: in.N}
	for i, text := range in.Cmd {
		action, distance, ok := parse(text)
		if !ok {
			return limit.Of("cmd", i).Misshapen(text, "U X | D X | C | Z")
		}
		if fault := now.follow(action, distance); fault.Kind != "" {
			fault.Text = text
			return limit.Of("cmd", i).Broken(fault)
		}
	}
	return nil
}

// selection checks commands without a table, since a row comes back to the position that it left.
type selection struct {
	position, rows int
	travelled      int
	vacated        []int
}

func (s *selection) follow(action Action, distance int) games.InputError {
	switch action {
	case Up, Down:
		return s.move(action, distance)
	case Delete:
		if s.rows == 1 {
			return games.InputError{Kind: Emptied}
		}
		s.vacated = append(s.vacated, s.position)
		s.rows--
		s.position = min(s.position, s.rows-1)
	case Restore:
		last := len(s.vacated) - 1
		if last < 0 {
			return games.InputError{Kind: NothingToRestore}
		}
		if s.vacated[last] <= s.position {
			s.position++
		}
		s.vacated = s.vacated[:last]
		s.rows++
	}
	return games.InputError{}
}

func (s *selection) move(action Action, distance int) games.InputError {
	if distance < 1 || distance > MaxDistance {
		return games.InputError{Kind: BadDistance, Got: distance, Least: 1, Want: MaxDistance}
	}
	s.travelled += distance
	if s.travelled > MaxTravel {
		return games.InputError{Kind: TooFar, Got: s.travelled, Want: MaxTravel}
	}
	if action == Up {
		distance = -distance
	}
	s.position += distance
	if s.position < 0 || s.position >= s.rows {
		return games.InputError{Kind: OffTheTable}
	}
	return games.InputError{}
}

func parse(text string) (action Action, distance int, ok bool) {
	if text == "C" || text == "Z" {
		return Action(text[0]), 0, true
	}
	if len(text) < len("U X") || text[:2] != "U " && text[:2] != "D " {
		return 0, 0, false
	}
	digits := text[2:]
	distance, err := strconv.Atoi(digits)
	isPlain := digits[0] >= '1' || digits == "0" // A sign or a leading zero sorts below '1'.
	return Action(text[0]), distance, err == nil && isPlain
}
