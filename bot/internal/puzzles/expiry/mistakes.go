package expiry

import (
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/expiry"
)

func mistakes() []lesson.Mistake[expiry.Input, []int] {
	return []lesson.Mistake[expiry.Input, []int]{
		lesson.Wrong("keeps_on_due_day", judging(func(s expiry.Step, today expiry.Date) bool { return s.Due < today })),
		lesson.Wrong("month_zero", dating(decemberAsZero), dating(decemberAYearLate), refusing(decemberAsZero)),
		lesson.Wrong("one_year_carry", dating(carriedOnce), refusing(carriedOnce)),
		lesson.Wrong("year_of_365", judging(inYearsOf365)),
		lesson.Wrong("fields_compared_apart", judging(daysWhateverTheYear), judging(everyFieldAtMost)),
		lesson.Wrong("short_term_read", judging(readingUpTo(99)), judging(readingUpTo(9)), readsADigitForEachTerm),
		lesson.Wrong("day_one_borrow", judging(borrowsWithoutMonth), judging(borrowsWithoutYear), judging(crashesOnDayZero)),
		lesson.Wrong("date_library_slip", judging(comparesWeekdays), judging(addsRealDays)),
	}
}

type variant = func(expiry.Input) []int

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
	return func(in expiry.Input) []int {
		steps, today := expiry.Steps(in)
		numbers := []int{}
		for i, step := range steps {
			if destroys(step, today) {
				numbers = append(numbers, i+1)
			}
		}
		return numbers
	}
}

// dating works out the due date in another way, and compares it field by field.
func dating(due func(expiry.Step) date) variant {
	return judging(func(step expiry.Step, today expiry.Date) bool { return due(step).isBy(split(today)) })
}

// refusing hands the due date to a library, which throws on a wrong one, since that does not exist.
func refusing(due func(expiry.Step) date) variant {
	return judging(func(step expiry.Step, today expiry.Date) bool {
		lesson.CrashIf(due(step) != split(step.Due))
		return step.Due <= today
	})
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
		d.year++
		d.month -= 12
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

func crashesOnDayZero(step expiry.Step, today expiry.Date) bool {
	lesson.CrashIf(split(step.Due).day == 1)
	return step.Due <= today
}

// comparesWeekdays calls JavaScript's getDay for getDate.
func comparesWeekdays(step expiry.Step, today expiry.Date) bool {
	due, now := split(step.Due), split(today)
	due.day = int(due.onCalendar().Weekday())
	now.day = int(now.onCalendar().Weekday())
	return due.isBy(now)
}

// addsRealDays adds 28 days for each month, on the real calendar.
func addsRealDays(step expiry.Step, today expiry.Date) bool {
	return !split(step.Collected).onCalendar().AddDate(0, 0, expiry.Month*step.Months).After(split(today).onCalendar())
}

// readsADigitForEachTerm gives substr the length of the list, where that of its entry belongs.
func readsADigitForEachTerm(in expiry.Input) []int {
	return judging(readingUpTo([]int{9, 99, 999}[min(len(in.Terms), 3)-1]))(in)
}
