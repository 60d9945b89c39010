package board

import (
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
	`^(?:(?:(\d{4})[-/.])?(\d\d?)[-/.](\d\d?) +|(\pL+?) *)??(오전|오후)? *(\d\d?)(?::(\d\d)|시(?: *(\d\d?)분)?)? *(am|pm)?$`)

// readStart returns the next moment that a text can mean, on the clock of now.
func readStart(v *locale.Voice, typed string, now time.Time) (time.Time, error) {
	parts := startPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts == nil {
		return time.Time{}, chat.Refuse("night.at.unreadable")
	}
	number := func(digits string) int {
		value, _ := strconv.Atoi(digits)
		return value
	}
	hour, minute, half := number(parts[6]), number(parts[7]+parts[8]), parts[5]+parts[9]
	if minute > 59 || hour > 23 || half != "" && (hour < 1 || hour > 12) {
		return time.Time{}, chat.Refuse("night.at.unreadable")
	} else if half != "" {
		hour %= 12
	}
	if half == "pm" || half == "오후" {
		hour += 12
	}
	for days := 0; days <= int(night.MostNotice/(24*time.Hour)); days++ {
		at := time.Date(now.Year(), now.Month(), now.Day()+days, hour, minute, 0, 0, now.Location())
		isDate := parts[2] == "" || number(parts[2]) == int(at.Month()) && number(parts[3]) == at.Day() &&
			(parts[1] == "" || number(parts[1]) == at.Year())
		isNamed := parts[4] == "" || namesDay(v, parts[4], days, at.Weekday())
		if isDate && isNamed && at.After(now) && at.Sub(now) <= night.MostNotice {
			return at, nil
		}
	}
	return time.Time{}, chat.Refuse("night.at.out_of_reach")
}

// namesDay takes a weekday or the start of one, and the words for today and tomorrow, in any language.
func namesDay(asker *locale.Voice, word string, days int, weekday time.Weekday) bool {
	return slices.ContainsFunc(asker.InEveryLanguage(), func(v *locale.Voice) bool {
		return strings.HasPrefix(strings.Fields(v.Say("night.at.weekdays"))[weekday], word) ||
			slices.Index(strings.Fields(v.Say("night.at.near_days")), word) == days
	})
}
