package melody

import (
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/melody"
)

type variant = func(melody.Input) string

func mistakes() []lesson.Mistake[melody.Input, string] {
	return []lesson.Mistake[melody.Input, string]{
		lesson.Wrong("matches_half_a_sharp", matching(inRawText)),
		lesson.Wrong("sharp_takes_a_minute", matching(cutByCharacters)),
		lesson.Wrong("not_cut_short", matching(inWholePasses), matching(inWholeFirstPass), matching(inOnePassMore)),
		lesson.Wrong("too_few_repeats", matching(inTwoPasses)),
		lesson.Wrong("end_minute_counted", matching(inOneMinuteMore)),
		lesson.Wrong("later_wins_tie", choosing(isPlayed, func(length, best int) bool { return length >= best })),
		lesson.Wrong("first_match", choosing(isPlayed, func(_, best int) bool { return best < 0 })),
	}
}

// choosing keeps a song that matches if its length beats the best so far, which starts at -1.
func choosing(matches func(melody.Step) bool, beats func(length, best int) bool) variant {
	return func(in melody.Input) string {
		title := melody.None
		best := -1
		for step := range melody.Steps(in) {
			if beats(len(step.Played), best) && matches(step) {
				title = step.Title
				best = len(step.Played)
			}
		}
		return title
	}
}

func matching(matches func(melody.Step) bool) variant {
	return choosing(matches, func(length, best int) bool { return length > best })
}

func isPlayed(step melody.Step) bool { return step.At >= 0 }

// isWithin reports whether the melody is in so many notes of the looped score.
func isWithin(step melody.Step, notes int) bool {
	return strings.Contains(looped(step.Score, notes), step.Melody)
}

func inRawText(step melody.Step) bool {
	return strings.Contains(written(step.Played), written(step.Melody))
}

// cutByCharacters loses a note for each # that it plays, and may cut a sharp down to its letter.
func cutByCharacters(step melody.Step) bool {
	text := looped(written(step.Score), len(step.Played))
	notes := looped(step.Score, len(text)-strings.Count(text, "#"))
	if len(written(notes)) > len(text) {
		notes = notes[:len(notes)-1] + text[len(text)-1:]
	}
	return strings.Contains(notes, step.Melody)
}

func inWholePasses(step melody.Step) bool {
	passes := (len(step.Played) + len(step.Score) - 1) / len(step.Score)
	return isWithin(step, passes*len(step.Score))
}

func inWholeFirstPass(step melody.Step) bool {
	return isWithin(step, max(len(step.Played), len(step.Score)))
}

func inOnePassMore(step melody.Step) bool {
	return isWithin(step, (len(step.Played)/len(step.Score)+1)*len(step.Score))
}

func inTwoPasses(step melody.Step) bool {
	return isWithin(step, min(len(step.Played), 2*len(step.Score)))
}

func inOneMinuteMore(step melody.Step) bool { return isWithin(step, len(step.Played)+1) }
