package expiry

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinYear   = 2000
	MaxYear   = 2022
	MaxTerms  = 20
	MaxMonths = 100
	MaxItems  = 100
)

// The faults of a number in a string. It is Got, and may be Least to Want.
const (
	BadYear   games.Kind = "expiry.bad_year"
	BadMonth  games.Kind = "expiry.bad_month"
	BadDay    games.Kind = "expiry.bad_day"
	BadPeriod games.Kind = "expiry.bad_period"
)

// The other faults.
const (
	RepeatedKind games.Kind = "expiry.repeated_kind" // Text is the kind
	UnknownKind  games.Kind = "expiry.unknown_kind"  // Text is the kind
	AfterToday   games.Kind = "expiry.after_today"   // Text is the date
	NothingDue   games.Kind = "expiry.nothing_due"
)

// Validate returns a *games.InputError for the first limit that is broken. An item may have been collected today.
func (in Input) Validate() error {
	err := cmp.Or(
		checkDate(limit.Of("today"), in.Today),
		limit.Of("terms").Entries(len(in.Terms), 1, MaxTerms),
		limit.Of("privacies").Entries(len(in.Privacies), 1, MaxItems))
	isKind := map[string]bool{}
	for i := 0; err == nil && i < len(in.Terms); i++ {
		err = addTerm(limit.Of("terms", i), in.Terms[i], isKind)
	}
	for i := 0; err == nil && i < len(in.Privacies); i++ {
		err = checkItem(limit.Of("privacies", i), in.Privacies[i], in.Today, isKind)
	}
	if err == nil && len(Solve(in)) == 0 {
		return limit.Of("privacies").Broken(games.InputError{Kind: NothingDue})
	}
	return err
}

func within(place limit.Place, fault games.Kind, number, least, most int) error {
	if number < least || number > most {
		return place.Broken(games.InputError{Kind: fault, Got: number, Least: least, Want: most})
	}
	return nil
}

func checkDate(place limit.Place, text string) error {
	numbers, ok := fields(text)
	if !ok {
		return place.Misshapen(text, "YYYY.MM.DD")
	}
	return cmp.Or(
		within(place, BadYear, numbers[0], MinYear, MaxYear),
		within(place, BadMonth, numbers[1], 1, Year/Month),
		within(place, BadDay, numbers[2], 1, Month))
}

func addTerm(place limit.Place, term string, isKind map[string]bool) error {
	kind, period, _ := strings.Cut(term, " ")
	months, err := strconv.Atoi(period)
	if err != nil || strconv.Itoa(months) != period || len(kind) != 1 {
		return place.Misshapen(term, "A 12")
	} else if isKind[kind] {
		return place.Broken(games.InputError{Kind: RepeatedKind, Text: kind})
	}
	isKind[kind] = true
	return cmp.Or(place.Text(kind, 1, 1, "A-Z"), within(place, BadPeriod, months, 1, MaxMonths))
}

func checkItem(place limit.Place, item, today string, isKind map[string]bool) error {
	date, kind, _ := strings.Cut(item, " ")
	if _, ok := fields(date); !ok || len(kind) != 1 {
		return place.Misshapen(item, "YYYY.MM.DD A")
	}
	if err := checkDate(place, date); err != nil {
		return err
	}
	switch {
	case !isKind[kind]:
		return place.Broken(games.InputError{Kind: UnknownKind, Text: kind})
	case date > today:
		return place.Broken(games.InputError{Kind: AfterToday, Text: date})
	}
	return nil
}
