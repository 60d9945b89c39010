package quiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// shortAnswer is the most columns that four buttons side by side can show on a phone.
const shortAnswer = 6

// match is a record, and how it shows. Rounds count from 0 here.
type match struct {
	*record
	puzzles puzzle.List
}

func (m match) read(round int) (puzzle.Input, error) {
	p, err := m.puzzles.Find(m.Questions[round].Puzzle)
	if err != nil {
		return nil, err
	}
	return puzzle.InputOf(p, m.Questions[round].Input)
}

// input has been read before, when the match was dealt or loaded.
func (m match) input(round int) puzzle.Input {
	input, _ := m.read(round)
	return input
}

func (m match) current() int { return min(len(m.Picks), rounds-1) }

func (m match) Stage(v *locale.Voice) string {
	return v.Say("quiz.stage", "round", m.current()+1, "of", rounds)
}

func (m match) Line(v *locale.Voice, seat int, _ bool) (score, detail string) {
	score = "**" + strconv.Itoa(m.Score(seat).Points) + "**"
	if len(m.Picks) == 0 {
		return score, ""
	}
	score += " "
	for round := range m.Picks {
		score += m.mark(round, seat)
	}
	return score, m.fate(v, len(m.Picks)-1, seat)
}

func (m match) mark(round, seat int) string {
	if m.Picks[round][seat] == m.Questions[round].Right {
		return "🟩"
	}
	return "🟥"
}

// fate says what became of a seat's answer in a closed round.
func (m match) fate(v *locale.Voice, round, seat int) string {
	q, pick := m.Questions[round], m.Picks[round][seat]
	switch {
	case pick == q.Right:
		return v.Say("quiz.fate.right", "points", m.worth(round))
	case pick == blank || pick == gone:
		return v.Say("quiz.fate.blank")
	case q.Choices[pick].Mistake == "":
		return v.Say("quiz.fate.wrong", "answer", puzzle.Quote(q.Choices[pick].Answer))
	}
	return v.Say("quiz.fate.trapped", "answer", puzzle.Quote(q.Choices[pick].Answer),
		"mistake", puzzle.MistakeName(v, q.Choices[pick].Mistake))
}

func letter(i int) string { return string(rune('A' + i)) }

// isLong reports whether a question's answers need letters and lines of their own.
func (q Question) isLong() bool {
	return slices.ContainsFunc(q.Choices[:], func(c choice) bool { return format.Columns(string(c.Answer)) > shortAnswer })
}

func (m match) Prompt(v *locale.Voice, _ playable.Names) string {
	q := m.Questions[m.current()]
	posed := m.input(m.current()).Pose(v)
	lines := []string{puzzle.Heading(v, q.Puzzle), v.Say(q.Puzzle + ".brief"), posed.Text, posed.Diagram}
	for i := 0; q.isLong() && i < choiceCount; i++ {
		lines = append(lines, "**"+letter(i)+"** "+puzzle.Quote(q.Choices[i].Answer))
	}
	return chat.Lines(lines...)
}

func (m match) RoundPicture(v *locale.Voice) *chat.Picture {
	return m.input(m.current()).Pose(v).Picture
}

func (m match) Actions(*locale.Voice) (actions []playable.Action) {
	q := m.Questions[m.current()]
	for i, c := range q.Choices {
		label := string(c.Answer)
		if q.isLong() {
			label = letter(i)
		}
		actions = append(actions, playable.Action{Verb: playable.Pick, Move: games.Move(i), Label: label})
	}
	return actions
}

func (m match) Describe(v *locale.Voice, move games.Move) string {
	if move == blank {
		return v.Say("quiz.fate.blank")
	}
	return puzzle.Quote(m.Questions[m.current()].Choices[move].Answer)
}

// solution gives a closed round's answer, and one line of why.
func (m match) solution(v *locale.Voice, round int) string {
	const longestWhy = 260
	q, why := m.Questions[round], m.input(round).Explain(v).Why
	if chat.Length(why) > longestWhy { // Review has it
		why = ""
	}
	answer := v.Say("quiz.answer", "puzzle", puzzle.Emoji(v, q.Puzzle)+" "+puzzle.Title(v, q.Puzzle),
		"answer", puzzle.Quote(q.Choices[q.Right].Answer))
	return chat.Lines(answer, chat.Small(strings.ReplaceAll(why, "\n", " ")))
}

func (m match) News(v *locale.Voice, name playable.Names) string {
	last := len(m.Picks) - 1
	if last < 0 {
		return ""
	}
	switch finders := m.pickers(last, m.Questions[last].Right); {
	case len(finders) == 0:
		return v.Say("quiz.news.nobody")
	case len(finders) == 1 && m.worth(last) > pointsEach:
		return v.Say("quiz.news.alone", "name", name(finders[0]), "points", m.worth(last))
	}
	return ""
}

// Spoils is the reveal.
func (m match) Spoils(v *locale.Voice, name playable.Names) string {
	last := len(m.Picks) - 1
	if last < 0 {
		return ""
	}
	lines := []string{"\n" + m.solution(v, last)}
	for i, c := range m.Questions[last].Choices {
		if caught := m.pickers(last, games.Move(i)); caught != nil && c.Mistake != "" {
			lines = append(lines, v.Say("quiz.trap", "names", name.Of(caught), "mistake", puzzle.MistakeName(v, c.Mistake)))
		}
	}
	return chat.Lines(lines...)
}

func (match) Margins() (narrow, rout int) { return pointsEach, 6 * pointsEach }

func (m match) Epilogue(v *locale.Voice) string {
	if len(m.Picks) == 0 {
		return ""
	}
	return m.solution(v, len(m.Picks)-1)
}

func (match) Picture(*locale.Voice, []int) *chat.Picture { return nil }

func (m match) Review(v *locale.Voice, seat int) string {
	var lines []string
	for round, q := range m.Questions[:len(m.Picks)] {
		lines = append(lines, fmt.Sprintf("%s **%d.** %s → %s", m.mark(round, seat), round+1,
			puzzle.Title(v, q.Puzzle), puzzle.Quote(q.Choices[q.Right].Answer)), chat.Small(m.fate(v, round, seat)))
	}
	return chat.Paragraphs(chat.Lines(lines...), v.Say("quiz.review"))
}

func (m match) Worked() (names []string) {
	for _, q := range m.Questions[:len(m.Picks)] {
		names = append(names, q.Puzzle)
	}
	return names
}

func (m match) Working(v *locale.Voice, round int) puzzle.Explanation {
	return m.input(round).Explain(v)
}

func (m match) KeepFirstRound(shown games.Match) { m.Questions[0] = shown.(match).Questions[0] }
