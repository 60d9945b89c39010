package board

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/night"
)

// startPattern is an optional day, then a time such as 21:00, 9pm, 9:30 PM or 오후 9시 30분.
var startPattern = regexp.MustCompile(
	`^(?:(?:(\d{4})[-/.])?(\d\d?)[-/.](\d\d?) +|(\pL+?) *)??(오전|아침|새벽|오후|저녁|밤)? *` +
		`(\d\d?)(?::(\d\d)|시(?: *(\d\d?)분)?)? *(am|pm)?$`)

// readStart returns the next moment that a text can mean, on the clock of now.
func readStart(v *locale.Voice, typed string, now time.Time) (time.Time, error) {
	typed = strings.Replace(strings.ToLower(strings.TrimSpace(typed)), "tonight", "today 밤", 1)
	parts := startPattern.FindStringSubmatch(typed)
	if parts == nil {
		return time.Time{}, chat.Refuse("night.at.unreadable")
	}
	number := func(digits string) int {
		value, _ := strconv.Atoi(digits)
		return value
	}
	hour, isHour := hourOfDay(number(parts[6]), cmp.Or(parts[9], parts[5]))
	minute := number(parts[7] + parts[8])
	if minute > 59 || !isHour {
		return time.Time{}, chat.Refuse("night.at.unreadable")
	}
	fault := "night.at.unreadable" // until the day's name turns out to be one
	for days := 0; days <= int(night.MostNotice/(24*time.Hour)); days++ {
		at := time.Date(now.Year(), now.Month(), now.Day()+days, hour, minute, 0, 0, now.Location())
		isDate := parts[2] == "" || number(parts[2]) == int(at.Month()) && number(parts[3]) == at.Day() &&
			(parts[1] == "" || number(parts[1]) == at.Year())
		isNamed := parts[4] == "" || namesDay(v, parts[4], days, at.Weekday())
		if isNamed {
			fault = "night.at.out_of_reach"
		}
		if isDate && isNamed && at.After(now) && at.Sub(now) <= night.MostNotice {
			return at, nil
		}
	}
	return time.Time{}, chat.Refuse(fault)
}

// hourOfDay counts from midnight, given any word for the part of the day.
func hourOfDay(hour int, part string) (_ int, isHour bool) {
	const dawn = 6
	switch {
	case part == "":
		return hour, hour < 24
	case part == "밤" && hour > 12:
		return hour, hour < 24
	case part == "pm", part == "오후", part == "저녁", part == "밤" && hour%12 >= dawn:
		return hour%12 + 12, hour >= 1 && hour <= 12
	}
	return hour % 12, hour >= 1 && hour <= 12
}

// namesDay takes a weekday or the start of one, and the words for today and tomorrow, in any language.
func namesDay(asker *locale.Voice, word string, days int, weekday time.Weekday) bool {
	return slices.ContainsFunc(asker.InEveryLanguage(), func(v *locale.Voice) bool {
		return strings.HasPrefix(strings.Fields(v.Say("night.at.weekdays"))[weekday], word) ||
			slices.Index(strings.Fields(v.Say("night.at.near_days")), word) == days
	})
}
