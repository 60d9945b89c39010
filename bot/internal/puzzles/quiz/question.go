package quiz

import (
	"errors"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

const choiceCount = 4

// blank is the move of somebody who gave no answer, and gone stands for a seat that has left.
const blank, gone games.Move = choiceCount, -1

// Question is stored whole, so that no later change to a generator or a solver changes a game.
type Question struct {
	Puzzle  string              `json:"puzzle"`
	Input   string              `json:"input"`
	Choices [choiceCount]choice `json:"choices"`
	Right   games.Move          `json:"right"`

	input puzzle.Input // once it has been read
}

// choice is an answer, and the mistake that gives it, if one does.
type choice struct {
	Answer  puzzle.Answer `json:"answer"`
	Mistake string        `json:"mistake,omitempty"`
}

// readAll gives each of some stored questions its input, and fails if one is not sound.
func readAll(questions []Question, puzzles puzzle.List) error {
	for i, q := range questions {
		p, err := puzzles.Find(q.Puzzle)
		if err == nil {
			questions[i].input, err = puzzle.InputOf(p, q.Input)
		}
		if err != nil || q.Right < 0 || q.Right >= choiceCount {
			return errors.Join(err, errors.New("a question is not sound"))
		}
	}
	return nil
}

// shortAnswer is the most columns that four buttons side by side can show on a phone, after their letters.
const shortAnswer = 4

func letter(move games.Move) string { return string(rune('A' + move)) }

// isLong reports whether the answers need lines of their own.
func (q Question) isLong() bool {
	return slices.ContainsFunc(q.Choices[:], func(c choice) bool { return format.Columns(string(c.Answer)) > shortAnswer })
}

// text asks the question. It lists the answers if they are not on the buttons.
func (q Question) text(v *locale.Voice, listsAnswers bool) string {
	posed := q.input.Pose(v)
	lines := []string{puzzle.Heading(v, q.Puzzle), v.Say(q.Puzzle + ".brief"), posed.Text, posed.Diagram}
	for move := games.Move(0); listsAnswers && move < choiceCount; move++ {
		lines = append(lines, "**"+letter(move)+"** "+q.quote(move))
	}
	return chat.Lines(lines...)
}

// picture takes the place of the text's diagram.
func (q Question) picture(v *locale.Voice) *chat.Picture {
	posed := q.input.Pose(v)
	if posed.Picture != nil {
		posed.Picture.Diagram = posed.Diagram
	}
	return posed.Picture
}

// actions pick the answers, whose moves count from a first.
func (q Question) actions(first games.Move) (actions []playable.Action) {
	for move := range games.Move(choiceCount) {
		label := letter(move)
		if !q.isLong() {
			label += " · " + string(q.Choices[move].Answer)
		}
		actions = append(actions, playable.Action{Verb: playable.Pick, Move: first + move, Label: label})
	}
	return actions
}

func (q Question) quote(move games.Move) string { return puzzle.Quote(q.Choices[move].Answer) }

func (q Question) mark(pick games.Move) string {
	if pick == q.Right {
		return "🟩"
	}
	return "🟥"
}

// fate says what was wrong with a pick, and is "" for the right one.
func (q Question) fate(v *locale.Voice, pick games.Move) string {
	switch {
	case pick == q.Right:
		return ""
	case pick == blank || pick == gone:
		return v.Say("quiz.fate.blank")
	case q.Choices[pick].Mistake == "":
		return v.Say("quiz.fate.wrong", "answer", q.quote(pick))
	}
	return v.Say("quiz.fate.trapped", "answer", q.quote(pick), "mistake", puzzle.MistakeName(v, q.Choices[pick].Mistake))
}

// solution gives the answer, and one line of why.
func (q Question) solution(v *locale.Voice) string {
	const longestWhy = 260
	why := q.input.Explain(v).Why
	if chat.Length(why) > longestWhy { // Review has it
		why = ""
	}
	title := puzzle.Emoji(v, q.Puzzle) + " " + puzzle.Title(v, q.Puzzle)
	return chat.Lines(v.Say("quiz.answer", "puzzle", title, "answer", q.quote(q.Right)),
		chat.Small(strings.ReplaceAll(why, "\n", " ")))
}

// recap is a question's lines in a list of all, after somebody's pick.
func (q Question) recap(v *locale.Voice, number int, pick games.Move) string {
	const longestQuote = 30
	answer := puzzle.QuoteWithin(q.Choices[q.Right].Answer, longestQuote)
	line := v.Say("quiz.recap",
		"mark", q.mark(pick), "number", number, "puzzle", puzzle.Title(v, q.Puzzle), "answer", answer)
	if pick >= 0 && pick < blank && q.Choices[pick].Mistake != "" {
		return chat.Lines(line, chat.Small("🪤 "+puzzle.MistakeName(v, q.Choices[pick].Mistake)))
	}
	return line
}
