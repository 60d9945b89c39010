package expiry

import (
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/expiry"
)

func mistakes() []puzzle.Mistake[expiry.Input] {
	return []puzzle.Mistake[expiry.Input]{
		puzzle.Wrong("keeps_on_due_day", judging(func(s expiry.Step, today expiry.Date) bool { return s.Due < today })),
		puzzle.Wrong("month_zero", dating(decemberAsZero), dating(decemberAYearLate), refusing(decemberAsZero)),
		puzzle.Wrong("one_year_carry", dating(carriedOnce), refusing(carriedOnce)),
		puzzle.Wrong("year_of_365", judging(inYearsOf365)),
		puzzle.Wrong("fields_compared_apart", judging(daysWhateverTheYear), judging(everyFieldAtMost)),
		puzzle.Wrong("short_term_read", judging(readingUpTo(99)), judging(readingUpTo(9)), readsADigitForEachTerm),
		puzzle.Wrong("day_one_borrow", judging(borrowsWithoutMonth), judging(borrowsWithoutYear), crashesOnDayZero),
		puzzle.Wrong("date_library_slip", judging(comparesWeekdays), judging(addsRealDays)),
	}
}

type variant = func(expiry.Input) coach.Result

// verdict reports whether a solution destroys an item.
type verdict func(step expiry.Step, today expiry.Date) bool

// date is a date as solutions hold it, whose fields may be out of range.
type date struct{ year, month, day int }

func split(d expiry.Date) date {
	year, month, day := d.Split()
	return date{year, month, day}
}

func (d date) isBy(other date) bool {
	return slices.Compare([]int{d.year, d.month, d.day}, []int{other.year, other.month, other.day}) <= 0
}

func (d date) onCalendar() time.Time {
	return time.Date(d.year, time.Month(d.month), d.day, 0, 0, 0, 0, time.UTC)
}

func judging(destroys verdict) variant {
	return func(in expiry.Input) coach.Result {
		steps, today := expiry.Steps(in)
		numbers := []int{}
		for i, step := range steps {
			if destroys(step, today) {
				numbers = append(numbers, i+1)
			}
		}
		return coach.Returned(numbers)
	}
}

// dating works out the due date in another way, and compares it field by field.
func dating(due func(expiry.Step) date) variant {
	return judging(func(step expiry.Step, today expiry.Date) bool { return due(step).isBy(split(today)) })
}

func crashingIf(in expiry.Input, crashes func(expiry.Step) bool) coach.Result {
	if steps, _ := expiry.Steps(in); slices.ContainsFunc(steps, crashes) {
		return coach.Crash()
	}
	return coach.Right()
}

// refusing hands the due date to a library, which throws on any that is not the right one, since it does not exist.
func refusing(due func(expiry.Step) date) variant {
	return func(in expiry.Input) coach.Result {
		return crashingIf(in, func(step expiry.Step) bool { return due(step) != split(step.Due) })
	}
}

func decemberAsZero(step expiry.Step) date {
	d := split(step.Collected)
	return date{d.year + (d.month+step.Months)/12, (d.month + step.Months) % 12, d.day}
}

func decemberAYearLate(step expiry.Step) date {
	d := decemberAsZero(step)
	if d.month == 0 {
		d.month = 12
	}
	return d
}

func carriedOnce(step expiry.Step) date {
	d := split(step.Collected)
	d.month += step.Months
	if d.month > 12 {
		d.year, d.month = d.year+1, d.month-12
	}
	return d
}

func inYearsOf365(step expiry.Step, today expiry.Date) bool {
	days := func(d date) int { return 365*d.year + expiry.Month*d.month + d.day }
	return days(split(step.Collected))+expiry.Month*step.Months <= days(split(today))
}

func daysWhateverTheYear(step expiry.Step, today expiry.Date) bool {
	due, now := split(step.Due), split(today)
	return step.Due <= today || due.month == now.month && due.day <= now.day
}

func everyFieldAtMost(step expiry.Step, today expiry.Date) bool {
	due, now := split(step.Due), split(today)
	return due.year <= now.year && due.month <= now.month && due.day <= now.day
}

// readingUpTo drops the last digits of a period that is higher.
func readingUpTo(most int) verdict {
	return func(step expiry.Step, today expiry.Date) bool {
		for step.Months > most {
			step.Months /= 10
		}
		return step.Collected+expiry.Date(step.Months*expiry.Month) <= today
	}
}

// borrowsWithoutMonth steps back from day 1 to day 28 of the same month.
func borrowsWithoutMonth(step expiry.Step, today expiry.Date) bool {
	if split(step.Due).day == 1 {
		step.Due += expiry.Month
	}
	return step.Due <= today
}

// borrowsWithoutYear steps back from 1 January to December of the same year.
func borrowsWithoutYear(step expiry.Step, today expiry.Date) bool {
	if due := split(step.Due); due.month == 1 && due.day == 1 {
		step.Due += expiry.Year
	}
	return step.Due <= today
}

func crashesOnDayZero(in expiry.Input) coach.Result {
	return crashingIf(in, func(step expiry.Step) bool { return split(step.Due).day == 1 })
}

// comparesWeekdays calls JavaScript's getDay for getDate.
func comparesWeekdays(step expiry.Step, today expiry.Date) bool {
	due, now := split(step.Due), split(today)
	due.day, now.day = int(due.onCalendar().Weekday()), int(now.onCalendar().Weekday())
	return due.isBy(now)
}

// addsRealDays adds 28 days for each month, on the real calendar.
func addsRealDays(step expiry.Step, today expiry.Date) bool {
	return !split(step.Collected).onCalendar().AddDate(0, 0, expiry.Month*step.Months).After(split(today).onCalendar())
}

// readsADigitForEachTerm gives substr the length of the list, where that of its entry belongs.
func readsADigitForEachTerm(in expiry.Input) coach.Result {
	return judging(readingUpTo([]int{9, 99, 999}[min(len(in.Terms), 3)-1]))(in)
}
