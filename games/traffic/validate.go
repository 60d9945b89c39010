package traffic

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	Date        = "2016-09-15"
	MaxLines    = 2000
	MaxDuration = 3000 // in milliseconds
)

// The faults of a line. Text is the line. A line of another date has a bad form.
const (
	NoSuchTime  games.Kind = "traffic.no_such_time"
	BadDuration games.Kind = "traffic.bad_duration" // it is not 0.001s to 3s, with at most three decimals
	OutOfOrder  games.Kind = "traffic.out_of_order"
)

const stampForm = Date + " hh:mm:ss.sss "

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("lines").Entries(len(in.Lines), 1, MaxLines); err != nil {
		return err
	}
	latest := 0
	for i, line := range in.Lines {
		request, fault := parse(line)
		if fault == games.BadForm {
			return limit.Of("lines", i).Misshapen(line, stampForm+"Ts")
		}
		if fault == "" && request.End < latest {
			fault = OutOfOrder
		}
		if fault != "" {
			return limit.Of("lines", i).Broken(games.InputError{Kind: fault, Text: line})
		}
		latest = request.End
	}
	return nil
}

func parse(line string) (request Request, fault games.Kind) {
	rest, hasUnit := strings.CutSuffix(line, "s")
	if !hasUnit || len(rest) <= len(stampForm) || !limit.FitsDigits(rest[:len(stampForm)], stampForm) {
		return request, games.BadForm
	}
	clock := rest[len(Date)+1:]
	hours, minutes, seconds := number(clock[0:2]), number(clock[3:5]), number(clock[6:8])
	if hours >= 24 || minutes >= 60 || seconds >= 60 {
		return request, NoSuchTime
	}
	duration := milliseconds(rest[len(stampForm):])
	if duration < 1 || duration > MaxDuration {
		return request, BadDuration
	}
	end := ((hours*60+minutes)*60+seconds)*1000 + number(clock[9:12])
	return Request{Start: end - duration + 1, End: end, Duration: duration}, ""
}

// Seconds are read digit by digit, because a float makes 1.001 a millisecond short.
// A text that is not one digit with up to three decimals gives 0.
func milliseconds(seconds string) (total int) {
	const longest = "s.sss"
	form := longest[:min(len(seconds), len(longest))]
	if !limit.FitsDigits(seconds, form) || strings.HasSuffix(seconds, ".") {
		return 0
	}
	worth := 1000
	for _, digit := range seconds {
		if digit != '.' {
			total += worth * int(digit-'0')
			worth /= 10
		}
	}
	return total
}

func number(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}
