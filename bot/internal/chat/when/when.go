// Package when reads a time as people type it, in any language of the catalogue, whose words are under "when.".
package when

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Why a text gives no time.
var (
	ErrUnreadable = errors.New("the text is no time")
	ErrOutOfReach = errors.New("the time has passed, or is too far ahead")
)

// Clock is a time of day. The hour 24 is the end of a day.
type Clock struct{ Hour, Minute int }

// Reader reads times on the clock of Now.
type Reader struct {
	Voice *locale.Voice
	Now   time.Time
	// Reach is how far ahead a time may lie.
	Reach time.Duration
	// Usual, if set, is the time of a day that is given without one.
	Usual *Clock
}

// words lists those under a key, in every language.
func (r Reader) words(key string) (all []string) {
	for _, v := range r.Voice.InEveryLanguage() {
		all = append(all, strings.Fields(v.Say("when."+key))...)
	}
	return all
}

// pattern is an optional date or name of a day, and then a time such as 21:00, 9pm, 9:30 PM or 오후 9시 30분.
func (r Reader) pattern() *regexp.Regexp {
	anyOf := func(keys ...string) string {
		var words []string
		for _, key := range keys {
			words = append(words, r.words(key)...)
		}
		return "(?:" + strings.Join(words, "|") + ")"
	}
	part := anyOf("morning", "afternoon", "night")
	return regexp.MustCompile(`^(?:(?:(?P<year>\d{4})[-/.])?(?P<month>\d\d?)[-/.](?P<day>\d\d?)(?: +|$)` +
		`|(?P<name>\pL+?) *)??` +
		`(?:(?P<before>` + part + `)? *(?P<hour>\d\d?)` +
		`(?::(?P<minute>\d\d)| ?` + anyOf("hour") + `(?: *(?P<spelt>\d\d?)` + anyOf("minute") + `)?)? *` +
		`(?P<after>` + part + `)?)?$`)
}

// Read returns the next moment that a text can mean.
func (r Reader) Read(typed string) (time.Time, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	for _, tonight := range r.words("tonight") {
		typed = strings.Replace(typed, tonight, r.words("near_days")[0]+" "+r.words("night")[0], 1)
	}
	pattern := r.pattern()
	found := pattern.FindStringSubmatch(typed)
	if found == nil || typed == "" {
		return time.Time{}, ErrUnreadable
	}
	text := func(group string) string { return found[pattern.SubexpIndex(group)] }
	number := func(group string) int {
		value, _ := strconv.Atoi(text(group))
		return value
	}
	clock := Clock{number("hour"), number("minute") + number("spelt")}
	isClock := clock.settle(r.partOfDay(cmp.Or(text("after"), text("before"))))
	if text("hour") == "" {
		clock = *cmp.Or(r.Usual, &Clock{})
		isClock = r.Usual != nil
	}
	if !isClock {
		return time.Time{}, ErrUnreadable
	}
	fault := ErrUnreadable // until the day's name turns out to be one
	for days := 0; days <= int(r.Reach/(24*time.Hour)); days++ {
		year, month, day := r.Now.AddDate(0, 0, days).Date()
		if name := text("name"); name != "" && !r.namesDay(name, days) {
			continue
		}
		fault = ErrOutOfReach
		at := time.Date(year, month, day, clock.Hour, clock.Minute, 0, 0, r.Now.Location())
		isDate := text("month") == "" ||
			number("month") == int(month) && number("day") == day && cmp.Or(number("year"), year) == year
		if isDate && at.After(r.Now) && at.Sub(r.Now) <= r.Reach {
			return at, nil
		}
	}
	return time.Time{}, fault
}

// part is a part of the day, and the key of its words.
type part string

const morning, afternoon, night part = "morning", "afternoon", "night"

func (r Reader) partOfDay(word string) part {
	for _, next := range []part{morning, afternoon, night} {
		if slices.Contains(r.words(string(next)), word) {
			return next
		}
	}
	return ""
}

// settle makes the hour count from midnight, and reports whether that gives a time of day.
func (c *Clock) settle(of part) bool {
	const dawn = 6
	if of == "" || of == night && c.Hour > 12 {
		return c.Hour < 24 && c.Minute < 60
	}
	isClock := c.Hour >= 1 && c.Hour <= 12 && c.Minute < 60
	c.Hour %= 12
	if of == afternoon || of == night && c.Hour >= dawn {
		c.Hour += 12
	}
	return isClock
}

// namesDay takes a weekday or the start of one, and the words for today and tomorrow.
func (r Reader) namesDay(word string, days int) bool {
	weekday := r.Now.AddDate(0, 0, days).Weekday()
	return slices.ContainsFunc(r.Voice.InEveryLanguage(), func(v *locale.Voice) bool {
		return strings.HasPrefix(strings.Fields(v.Say("when.weekdays"))[weekday], word) ||
			slices.Index(strings.Fields(v.Say("when.near_days")), word) == days
	})
}
