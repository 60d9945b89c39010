package calc

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const (
	// longestReading keeps a deck of 24 whole in its line. The file has longer ones whole.
	longestReading = 72
	// longestSteps leaves room for some lines above the explanation.
	longestSteps = 1200
	// noteRoom is kept for saying where the rest is.
	noteRoom = 160
)

// answerSeveral gives each case a line, and explains the first wrong answer.
func (q question) answerSeveral(ctx context.Context) (chat.Reply, error) {
	source := []rune(q.text)
	verdicts := make([]verdict, len(q.cases))
	lines := make([]string, len(q.cases))
	line := func(i, width int) string { return q.caseLine(q.cases[i], verdicts[i], source, width) }
	for i, c := range q.cases {
		if ctx.Err() != nil {
			return chat.Reply{}, errTooLong
		} else if c.Err == nil {
			verdicts[i] = verdictOn(c)
		}
		lines[i] = line(i, longestReading)
	}
	heading := q.heading(verdicts)
	brief, files := q.firstWrong(verdicts)
	p := q.cases[0].puzzle
	link := linkLine(q.Voice, p)

	shown := 0
	room := chat.MaxText - noteRoom - chat.Length(heading+brief+link)
	for ; shown < len(lines) && room > chat.Length(lines[shown]); shown++ {
		room -= chat.Length(lines[shown]) + 1
	}
	rest := ""
	if left := len(lines) - shown; left > 0 && q.CanAttach {
		rest = q.Say("cases.file", "count", left)
	} else if left > 0 {
		rest = q.Say("cases.no_file", "count", left)
	}
	text := chat.Lines(chat.Paragraphs(chat.Lines(heading, chat.Lines(lines[:shown]...), rest), brief), link)
	if q.CanAttach && rest != "" {
		for i := range lines {
			lines[i] = line(i, math.MaxInt)
		}
		files = append(files,
			chat.TextFile("cases.txt", q.Say("cases.file_alt"), chat.Lines(lines...)))
	}
	allBad := !slices.ContainsFunc(q.cases, func(c puzzleCase) bool { return c.Err == nil })
	message := chat.Message{Text: text, Files: files, Private: allBad, Rows: nextSteps(q.Voice, p)}
	return chat.Reply{Message: message}, nil
}

func (q question) heading(verdicts []verdict) string {
	right := 0
	wrong := 0
	bad := 0
	for i, d := range verdicts {
		switch {
		case q.cases[i].Err != nil:
			bad++
		case d.isRight:
			right++
		case d.isWrong():
			wrong++
		}
	}
	heading := q.Say("cases.heading", "count", len(verdicts))
	for i, count := range []int{right, wrong, bad} {
		if count > 0 {
			heading += " · " + []string{"✅", "❌", "⚠️"}[i] + " " + strconv.Itoa(count)
		}
	}
	if q.claim != "" {
		return chat.Lines(heading, chat.Small(q.Say("cases.one_answer")))
	}
	return heading
}

func (q question) caseLine(c puzzleCase, d verdict, source []rune, width int) string {
	if c.Err != nil {
		written := strings.Join(strings.Fields(string(source[c.Pos:c.End])), " ")
		return q.Say("cases.bad", "text", chat.Code(puzzle.Shorten(written, width)),
			"at", c.Err.Pos+1, "cause", puzzle.Cause(q.Voice, c.Err))
	}
	line := chat.Code(puzzle.Shorten(c.Input.String(), width))
	if q.Reveals {
		line += " → **" + puzzle.QuoteWithin(c.Input.Answer(), width) + "**"
	}
	switch {
	case d.isRight:
		line += " ✅"
	case d.isWrong():
		line += " ❌ " + q.Say("cases.yours", "claim", puzzle.QuoteWithin(d.claim, width))
	case d.unreadable != nil:
		line += " " + q.Say("cases.unreadable")
	}
	if d.disputed != "" {
		line += " " + q.Say("cases.judge", "judged", puzzle.QuoteWithin(d.disputed, width))
	}
	return line
}

// firstWrong explains the first wrong answer, if there is one that may be revealed.
func (q question) firstWrong(verdicts []verdict) (string, []chat.File) {
	i := slices.IndexFunc(verdicts, verdict.isWrong)
	if i < 0 || !q.Reveals {
		return "", nil
	}
	text, files := q.explained(verdicts[i].Input.Explain(q.Voice), verdicts[i], longestSteps)
	return chat.Lines(q.Say("cases.first_wrong"), text), files
}
