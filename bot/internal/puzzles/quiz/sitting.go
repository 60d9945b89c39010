package quiz

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// sitting is a match of one round, in which each person answers all questions on their pad.
// Its move has a digit for each question, the first one's lowest.
type sitting struct{ match }

const digits = blank + 1

func packed(picks []games.Move) (move games.Move) {
	for _, pick := range slices.Backward(picks) {
		move = move*digits + pick
	}
	return move
}

func (s sitting) unpacked(move games.Move) []games.Move {
	picks := make([]games.Move, len(s.Questions))
	for i := range picks {
		picks[i] = move % digits
		move /= digits
	}
	return picks
}

func (s sitting) Round() int { return min(len(s.Picks), 1) + 1 }

func (s sitting) Legal(seat int, move games.Move) bool {
	return s.Turn(seat) == games.Free && move >= 0 && move <= s.Fallback(seat, nil)
}

func (s sitting) Fallback(int, *rand.Rand) games.Move {
	return packed(slices.Repeat([]games.Move{blank}, len(s.Questions)))
}

func (s sitting) Computer(_ int, level games.Level, random *rand.Rand) games.Move {
	var picks []games.Move
	for _, q := range s.Questions {
		picks = append(picks, q.computersPick(level, random))
	}
	return packed(picks)
}

func (s sitting) Play(moves map[int]games.Move, random *rand.Rand) {
	for question := range s.Questions {
		picks := map[int]games.Move{}
		for seat, move := range moves {
			picks[seat] = s.unpacked(move)[question]
		}
		s.record.Play(picks, random)
	}
}

func (s sitting) Compose(keys []games.Move) (move games.Move, missing int, isValid bool) {
	missing = len(s.Questions) - len(keys)
	isAnswer := func(key games.Move) bool { return key >= 0 && key < choiceCount }
	return packed(keys), missing, missing >= 0 &&
		!slices.ContainsFunc(keys, func(key games.Move) bool { return !isAnswer(key) })
}

func (sitting) Keys() (keys []playable.Action) {
	for move := range games.Move(choiceCount) {
		keys = append(keys, playable.Action{Verb: playable.Key, Move: move, Label: letter(move)})
	}
	return keys
}

func (sitting) Shortcuts(*locale.Voice) []playable.Action { return nil }

func letters(picks []games.Move) string {
	var all []string
	for _, pick := range picks {
		all = append(all, letter(pick))
	}
	return "**" + strings.Join(all, " ") + "**"
}

// DescribeDraft asks the next question.
func (s sitting) DescribeDraft(v *locale.Voice, keys []games.Move) string {
	if len(keys) == len(s.Questions) {
		return v.Say("quiz.sitting.whole", "letters", letters(keys))
	}
	stage := v.Say("quiz.number", "number", len(keys)+1, "of", len(s.Questions))
	if len(keys) > 0 {
		stage += " · " + v.Say("quiz.sitting.so_far", "letters", letters(keys))
	}
	return chat.Lines(stage, s.Questions[len(keys)].text(v, true))
}

// RoundPicture is that of the question which a draft has come to. A board without a draft has none.
func (s sitting) RoundPicture(v *locale.Voice, draft []games.Move) *chat.Picture {
	if draft == nil || len(draft) == len(s.Questions) {
		return nil
	}
	return s.Questions[len(draft)].picture(v)
}

func (s sitting) Describe(_ *locale.Voice, move games.Move) string { return letters(s.unpacked(move)) }

func (s sitting) HandedIn(v *locale.Voice, move games.Move) string {
	return v.Say("quiz.sitting.handed_in", "letters", s.Describe(v, move))
}

func (s sitting) Stage(v *locale.Voice) string {
	return v.Say("table.questions", "count", len(s.Questions))
}

func (sitting) Prompt(v *locale.Voice, _ playable.Names) string { return v.Say("quiz.sitting") }

func (sitting) Actions(v *locale.Voice) []playable.Action {
	return []playable.Action{{Verb: playable.Compose, Label: v.Say("quiz.sitting.open"), Emoji: "✏️"}}
}

func (s sitting) Line(v *locale.Voice, seat int, isOver bool) (score, detail string) {
	score, _ = s.match.Line(v, seat, isOver)
	return score, ""
}

// News tells of the traps that caught the most people.
func (s sitting) News(v *locale.Voice, name playable.Names) string {
	const mostTraps = 3
	type trap struct {
		line   string
		caught int
	}
	var traps []trap
	for i, q := range s.Questions[:len(s.Picks)] {
		for move, c := range q.Choices {
			if caught := s.pickers(i, games.Move(move)); caught != nil && c.Mistake != "" {
				line := v.Say("quiz.sitting.trap", "number", i+1,
					"names", name.Of(caught), "mistake", puzzle.MistakeName(v, c.Mistake))
				traps = append(traps, trap{line, len(caught)})
			}
		}
	}
	slices.SortStableFunc(traps, func(a, b trap) int { return b.caught - a.caught })
	var lines []string
	for _, next := range traps[:min(len(traps), mostTraps)] {
		lines = append(lines, next.line)
	}
	return chat.Lines(lines...)
}

func (sitting) Spoils(*locale.Voice, playable.Names) string { return "" }

func (sitting) Epilogue(v *locale.Voice) string { return chat.Small(v.Say("quiz.sitting.review")) }
