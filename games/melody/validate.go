package melody

import (
	"cmp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxNotes = 1439 // of the melody, and of a score
	MaxSongs = 100
	MaxTitle = 64
)

// The faults of a melody or a song.
const (
	StraySharp   games.Kind = "melody.stray_sharp"   // a # follows no letter
	NoteCount    games.Kind = "melody.note_count"    // there are Got notes, and may be Least to Want
	BadTitle     games.Kind = "melody.bad_title"     // Text is not Least to Want printable characters
	PastMidnight games.Kind = "melody.past_midnight" // the song with the title Text ends before it starts
)

const minutesInDay = 24 * 60

// Validate returns a *games.InputError for the first limit that is broken.
// It takes B# and E# as notes of their own, as the judge seems to, although the statement lists neither.
func (in Input) Validate() error {
	err := cmp.Or(
		checkNotes(limit.Of("m"), in.M),
		limit.Of("musicinfos").Entries(len(in.MusicInfos), 0, MaxSongs))
	for i := 0; err == nil && i < len(in.MusicInfos); i++ {
		err = checkSong(limit.Of("musicinfos", i), in.MusicInfos[i])
	}
	return err
}

func checkNotes(place limit.Place, written string) error {
	// Only the characters are checked here, because the limit on length is in notes.
	if err := place.Text(written, 0, len(written), "A-G #"); err != nil {
		return err
	}
	if strings.HasPrefix(written, "#") || strings.Contains(written, "##") {
		return place.Broken(games.InputError{Kind: StraySharp})
	}
	if count := len(written) - strings.Count(written, "#"); count < 1 || count > MaxNotes {
		return place.Broken(games.InputError{Kind: NoteCount, Got: count, Least: 1, Want: MaxNotes})
	}
	return nil
}

func checkSong(place limit.Place, text string) error {
	s, isInForm := parse(text)
	switch {
	case !isInForm:
		return place.Misshapen(text, "HH:MM,HH:MM,TITLE,SCORE")
	case s.end < s.start:
		return place.Broken(games.InputError{Kind: PastMidnight, Text: s.title})
	case !isTitle(s.title):
		return place.Broken(games.InputError{Kind: BadTitle, Text: s.title, Least: 1, Want: MaxTitle})
	}
	return checkNotes(place, s.score)
}

func isTitle(text string) bool {
	isHidden := func(character rune) bool { return !unicode.IsPrint(character) }
	return text != "" && utf8.RuneCountInString(text) <= MaxTitle && !strings.ContainsFunc(text, isHidden)
}

type song struct {
	start, end   int
	title, score string
}

func parse(text string) (s song, isInForm bool) {
	from, rest, _ := strings.Cut(text, ",")
	to, rest, _ := strings.Cut(rest, ",")
	title, score, _ := strings.Cut(rest, ",")
	start, hasStart := parseTime(from)
	end, hasEnd := parseTime(to)
	// The statement leaves an end of 00:00 open. Such a song stops at midnight, and so does not pass it.
	if end == 0 && start > 0 {
		end = minutesInDay
	}
	return song{start, end, title, score}, hasStart && hasEnd && strings.Count(text, ",") == 3
}

func parseTime(text string) (minute int, isTime bool) {
	const layout = "15:04"
	clock, err := time.Parse(layout, text)
	// The length is checked because time.Parse also takes an hour of one digit.
	return 60*clock.Hour() + clock.Minute(), err == nil && len(text) == len(layout)
}
