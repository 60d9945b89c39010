package quiz

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// match is a record with a round for each question, and how it shows.
type match struct{ *record }

func (m match) Stage(v *locale.Voice) string {
	return v.Say("quiz.stage", "round", min(len(m.Picks)+1, len(m.Questions)), "of", len(m.Questions))
}

func (m match) Line(v *locale.Voice, seat int, isOver bool) (score, detail string) {
	own := m.Score(seat)
	score = "**" + strconv.Itoa(own.Points) + "**"
	if len(m.Picks) == 0 {
		return score, ""
	}
	score += " "
	for i, picks := range m.Picks {
		score += m.Questions[i].mark(picks[seat])
	}
	if isOver && own.TieBreak < 0 {
		score += " · " + v.Say("table.seconds", "seconds", fmt.Sprintf("%.1f", float64(-own.TieBreak)/1000))
	}
	last := len(m.Picks) - 1
	return score, cmp.Or(m.Questions[last].fate(v, m.Picks[last][seat]), v.Say("quiz.fate.right", "points", m.worth(last)))
}

func (m match) Prompt(v *locale.Voice, _ playable.Names) string {
	return m.current().text(v, m.current().isLong())
}

func (m match) RoundPicture(v *locale.Voice, _ []games.Move) *chat.Picture {
	return m.current().picture(v)
}

func (m match) Actions(*locale.Voice) []playable.Action { return m.current().actions(0) }

func (m match) Describe(v *locale.Voice, move games.Move) string {
	if move == blank {
		return v.Say("quiz.fate.blank")
	}
	return "**" + letter(move) + "** " + m.current().quote(move)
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

// Spoils is the reveal: the answer, and who picked what.
func (m match) Spoils(v *locale.Voice, name playable.Names) string {
	last := len(m.Picks) - 1
	if last < 0 {
		return ""
	}
	q := m.Questions[last]
	lines := []string{"\n" + q.solution(v)}
	if finders := m.pickers(last, q.Right); finders != nil {
		lines = append(lines, v.Say("quiz.found", "names", name.Of(finders), "points", m.worth(last)))
	}
	for move := range games.Move(choiceCount) {
		if caught := m.pickers(last, move); caught != nil && move != q.Right {
			lines = append(lines, q.caught(v, move, name.Of(caught)))
		}
	}
	return chat.Lines(lines...)
}

// caught tells who picked a wrong answer, and which trap that is.
func (q Question) caught(v *locale.Voice, move games.Move, names string) string {
	if mistake := q.Choices[move].Mistake; mistake != "" {
		return v.Say("quiz.trap", "names", names, "answer", q.quote(move), "mistake", puzzle.MistakeName(v, mistake))
	}
	return v.Say("quiz.missed", "names", names, "answer", q.quote(move))
}

func (match) Margins() (narrow, rout int) { return pointsEach, 6 * pointsEach }

func (m match) Epilogue(v *locale.Voice) string {
	if len(m.Picks) == 0 {
		return ""
	}
	return m.Questions[len(m.Picks)-1].solution(v)
}

func (match) Picture(*locale.Voice, []int) *chat.Picture { return nil }

func (m match) Review(v *locale.Voice, seat int) string {
	var lines []string
	for i, picks := range m.Picks {
		lines = append(lines, m.Questions[i].recap(v, i+1, picks[seat]))
	}
	return chat.Paragraphs(chat.Lines(lines...), v.Say("quiz.review"))
}

func (m match) Worked() []string { return m.Asked()[:len(m.Picks)] }

func (m match) Working(v *locale.Voice, question int) puzzle.Explanation {
	return m.Questions[question].input.Explain(v)
}
