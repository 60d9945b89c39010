package parking

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxMinutes = 1439 // of the base, and of a unit
	MaxBaseFee = 100_000
	MaxUnitFee = 10_000
	MaxRecords = 1000
)

// The faults of a record. Text is the record.
const (
	NoSuchTime    games.Kind = "parking.no_such_time"
	OutOfOrder    games.Kind = "parking.out_of_order"
	SameMinute    games.Kind = "parking.same_minute"
	InAtClosing   games.Kind = "parking.in_at_closing"
	NotParked     games.Kind = "parking.not_parked"
	AlreadyParked games.Kind = "parking.already_parked"
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("fees").Entries(len(in.Fees), 4, 4); err != nil {
		return err
	}
	t := in.Tariff()
	return cmp.Or(
		limit.Of("fees", 0).Number(t.BaseMinutes, 1, MaxMinutes),
		limit.Of("fees", 1).Number(t.BaseFee, 0, MaxBaseFee),
		limit.Of("fees", 2).Number(t.UnitMinutes, 1, MaxMinutes),
		limit.Of("fees", 3).Number(t.UnitFee, 1, MaxUnitFee),
		limit.Of("records").Entries(len(in.Records), 1, MaxRecords),
		checkRecords(in.Records))
}

func checkRecords(records []string) error {
	latest := map[string]record{}
	now := 0
	for i, text := range records {
		r, fault := parse(text)
		before, isKnown := latest[r.plate]
		switch {
		case fault == games.BadForm:
			return limit.Of("records", i).Misshapen(text, "HH:MM NNNN IN | HH:MM NNNN OUT")
		case fault != "":
		case r.minute < now:
			fault = OutOfOrder
		case r.isIn && before.isIn:
			fault = AlreadyParked
		case !r.isIn && !before.isIn:
			fault = NotParked
		case isKnown && r.minute == before.minute:
			fault = SameMinute
		case r.isIn && r.minute == Closing:
			fault = InAtClosing
		}
		if fault != "" {
			return limit.Of("records", i).Broken(games.InputError{Kind: fault, Text: text})
		}
		latest[r.plate] = r
		now = r.minute
	}
	return nil
}

type record struct {
	minute int
	plate  string
	isIn   bool
}

func parse(text string) (r record, fault games.Kind) {
	hh, rest, _ := strings.Cut(text, ":")
	mm, rest, _ := strings.Cut(rest, " ")
	plate, way, _ := strings.Cut(rest, " ")
	if !isDigits(hh, 2) || !isDigits(mm, 2) || !isDigits(plate, 4) || way != "IN" && way != "OUT" {
		return r, games.BadForm
	}
	hours, _ := strconv.Atoi(hh)
	minutes, _ := strconv.Atoi(mm)
	if hours >= 24 || minutes >= 60 {
		return r, NoSuchTime
	}
	return record{60*hours + minutes, plate, way == "IN"}, ""
}

func isDigits(text string, count int) bool {
	return len(text) == count && strings.Trim(text, "0123456789") == ""
}
