// Package melody is the lesson of the song that was just on the radio.
package melody

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/melody"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[melody.Input, string]{
		Files:    files,
		Solve:    melody.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[melody.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in melody.Input) lesson.Working {
	steps := slices.Collect(melody.Steps(in))
	opening := ""
	if len(steps) > 0 {
		opening = v.Say("melody.opening", "melody", lesson.Code(steps[0].Melody, widestNotes))
	}
	why := v.Say("melody.why.none")
	for i, step := range steps {
		if step.TakesLead {
			why = v.Say("melody.why", "song", i+1, "title", chat.Code(step.Title), "minutes", len(step.Played))
		}
	}
	return lesson.Working{
		Opening: opening,
		Steps:   lesson.Each(steps, func(i int, step melody.Step) string { return stepLines(v, i+1, step) }),
		Why:     why,
		Figure:  minutes(v, steps),
	}
}

// refute goes by the best song of a title, since several may share it.
func refute(v *locale.Voice, in melody.Input, wrong string) string {
	isListed := false
	own, longest := 0, 0
	for step := range melody.Steps(in) {
		isListed = isListed || step.Title == wrong
		if step.TakesLead {
			longest = len(step.Played)
		}
		if step.Title == wrong && step.At >= 0 {
			own = max(own, len(step.Played))
		}
	}
	switch {
	case !isListed && wrong == melody.None:
		return v.Say("melody.wrong.none")
	case !isListed:
		return v.Say("melody.wrong.no_song")
	case own == 0:
		return v.Say("melody.wrong.no_match")
	case own < longest:
		return v.Say("melody.wrong.shorter", "got", own, "want", longest)
	}
	return v.Say("melody.wrong.tie", "got", own)
}

const widestNotes = 32

func stepLines(v *locale.Voice, song int, step melody.Step) string {
	verdict := "melody.step.behind"
	if step.At < 0 {
		verdict = "melody.step.absent"
	} else if step.TakesLead {
		verdict = "melody.step.leads"
	}
	return chat.Lines(
		v.Say("melody.step.song", "song", song, "title", chat.Code(step.Title),
			"score", lesson.Code(step.Score, widestNotes), "minutes", len(step.Played)),
		v.Say(verdict, "played", lesson.Code(step.Played, widestNotes), "index", step.At))
}

// isFair wants songs in the order of their starts, since some accepted solutions give a tie to the earlier start.
// It also keeps clear of B#, E#, an end of 00:00, a song that never plays, and an empty list.
func isFair(in melody.Input) bool {
	start := 0
	for step := range melody.Steps(in) {
		hasOddSharp := strings.ContainsAny(step.Melody+step.Score, "be")
		if hasOddSharp || step.Start < start || step.End > lastMinute || step.Played == "" {
			return false
		}
		start = step.Start
	}
	return len(in.MusicInfos) > 0
}

const lastMinute = 23*60 + 59

// written turns notes of one character each back into the judge's notation.
func written(notes string) string {
	var text strings.Builder
	for _, note := range notes {
		text.WriteRune(unicode.ToUpper(note))
		if unicode.IsLower(note) {
			text.WriteByte('#')
		}
	}
	return text.String()
}

// looped repeats a score, and cuts it to a length.
func looped(score string, length int) string {
	return strings.Repeat(score, length/len(score)+1)[:length]
}

func entry(start, length int, title, score string) string {
	end := start + length
	return fmt.Sprintf("%02d:%02d,%02d:%02d,%s,%s", start/60, start%60, end/60, end%60, title, written(score))
}

// generate makes songs of about one length from a few notes, so that several match, tie, or only just miss.
// The songs follow each other where the day has room for that.
func generate(g *gen.Gen, songs int) (in melody.Input) {
	notes := gen.OneOf(g, "AB", "Cc", "DdE", "Ff", "GgB", "Aa", "CcDdEFfGgAaB")
	longest := gen.OneOf(g, 4, 7, 12)
	if songs == melody.MaxSongs {
		longest = melody.MaxNotes
	}
	scores := gen.List(songs, func() string { return g.Word(g.Edgy(1, longest/gen.OneOf(g, 2, 1)), notes) })
	source := gen.OneOf(g, scores...)
	from := g.Below(len(source))
	in.M = written(looped(source, from+g.Edgy(1, longest))[from:])

	latest := max(lastMinute-songs*longest, 0)
	start := min(gen.OneOf(g, 600, 55, g.Edgy(0, latest)), latest)
	for i, score := range scores {
		length := min(gen.OneOf(g, longest, longest-1, g.Between(1, longest)), lastMinute-start)
		in.MusicInfos = append(in.MusicInfos, entry(start, length, titleOf(g, i, songs), score))
		if latest > 0 {
			start += length
		} else {
			start += g.Below(2)
		}
	}
	return in
}

// titleOf is out of alphabetical order, and may look like notes or like a time.
func titleOf(g *gen.Gen, song, songs int) string {
	title := string("XZYWV"[song%5]) + gen.OneOf(g, "", "", "", " in C#", " 1:30", "a")
	if songs > 5 {
		title += strconv.Itoa(song) + strings.Repeat("!", g.Edgy(0, melody.MaxTitle-len(title)-2))
	}
	return title
}

func question(g *gen.Gen) melody.Input {
	const notes = "CcD"
	in := melody.Input{M: written(g.Word(3, notes))}
	for i, title := range []string{"X", "Y", "Z"} {
		in.MusicInfos = append(in.MusicInfos, entry(60*(i+1), g.Between(3, 6), title, g.Word(g.Between(2, 4), notes)))
	}
	return in
}

func pose(v *locale.Voice, in melody.Input) lesson.Posed {
	lines := []string{v.Say("melody.pose", "melody", chat.Code(in.M))}
	for step := range melody.Steps(in) {
		lines = append(lines, v.Say("melody.pose.song", "title", step.Title, "minutes", len(step.Played),
			"score", chat.Code(written(step.Score))))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

func isPossible(in melody.Input, title string) bool {
	hasTitle := func(step melody.Step) bool { return step.Title == title }
	return title == melody.None || slices.ContainsFunc(slices.Collect(melody.Steps(in)), hasTitle)
}
