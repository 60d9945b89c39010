package puzzle

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const (
	// longestQuote is the most characters of an input or an answer that a message shows.
	longestQuote = 240
	// mostLines keeps the steps to about two screens of a phone, and mostInFile bounds the time that a file takes.
	mostLines, mostInFile = 30, 2000
)

// Working is how one input is solved, in Markdown.
type Working struct {
	// Answer is the first line. If it is empty, "NAME.answer" gives it.
	Answer string
	// Opening says how to read the steps.
	Opening string
	// Steps are made only as far as they are shown. Each is shown whole or not at all.
	Steps iter.Seq[string]
	// IsTable puts the steps into one code block.
	IsTable bool
	// Why is one line, which makes sense without the steps, on how the answer comes about.
	Why     string
	Picture *chat.Picture
}

// Explanation is a calculator's reply, in parts.
type Explanation struct {
	Working
	Puzzle string
	Case   coach.Case
}

// Reading is the input as read, shortened if it is long.
func (e Explanation) Reading() string { return chat.Code(Shorten(e.Case.String(), longestQuote)) }

// Text gives the working, with as many steps as there is room for, and reports whether that was all.
func (e Explanation) Text(room int) (text string, isWhole bool) { return e.text(room, mostLines) }

func (e Explanation) text(room, lines int) (text string, isWhole bool) {
	const gap = "⋮"
	room -= chat.Length(e.Opening + e.Why + "\n\n" + chat.Block(gap))
	var shown []string
	isWhole = true
	for step := range e.Steps {
		room = room - chat.Length(step) - 1
		lines = lines - strings.Count(step, "\n") - 1
		if room < 0 || lines < 0 {
			shown = append(shown, gap)
			isWhole = false
			break
		}
		shown = append(shown, step)
	}
	steps := chat.Lines(shown...)
	if e.IsTable && steps != "" {
		steps = chat.Block(steps)
	}
	return chat.Lines(e.Opening, steps, e.Why), isWhole
}

// Fit is Text for a message. What that leaves out, of the steps, the input or the answer, goes into a file.
func (e Explanation) Fit(v *locale.Voice, room int, canAttach bool) (string, []chat.File) {
	text, isWhole := e.Text(room)
	input := e.Case.String()
	answer := string(e.Case.Answer())
	if isWhole && Shorten(input, longestQuote) == input && Shorten(answer, longestQuote) == answer {
		return text, nil
	}
	note := v.Say("steps.no_file")
	files := []chat.File(nil)
	if canAttach {
		const largestFile = 1 << 20
		whole, _ := e.text(largestFile, mostInFile)
		file := chat.TextFile(e.Puzzle+".txt", v.Say("steps.file_alt"), whole)
		file.Data = slices.Concat([]byte(input+"\n→ "+answer+"\n\n"), file.Data)
		note = v.Say("steps.file")
		files = []chat.File{file}
	}
	text, _ = e.Text(room - chat.Length(note) - 1)
	return chat.Lines(text, note), files
}

// Message is the whole of it, for one person.
func (e Explanation) Message(v *locale.Voice, canAttach bool) chat.Message {
	head := chat.Lines(e.Answer, e.Reading())
	steps, files := e.Fit(v, chat.MaxText-chat.KeyRoom-chat.Length(head), canAttach)
	return chat.Message{Text: chat.Paragraphs(head, steps), Files: files, Private: true}
}

// Shorten keeps both ends of a text, which is what tells long inputs apart. It reads no more than those.
func Shorten(text string, width int) string {
	head := text[:min(len(text), utf8.UTFMax*(width+1))]
	if utf8.RuneCountInString(head) <= width {
		return text
	}
	tail := []rune(text[len(text)-len(head):])
	return string([]rune(head)[:width/2]) + "…" + string(tail[len(tail)-width/2:])
}

// Quote leaves a number or a boolean as it is, and puts any other answer into a code span.
func Quote(a Answer) string { return QuoteWithin(a, longestQuote) }

// QuoteWithin is Quote with room for so many characters.
func QuoteWithin(a Answer, width int) string {
	if _, err := strconv.ParseInt(string(a), 10, 64); err == nil || a == "true" || a == "false" {
		return string(a)
	}
	return chat.Code(Shorten(string(a), width))
}

// Difference says where a wrong answer parts from the right one, which has the same type.
func Difference(v *locale.Voice, right, wrong Answer) string {
	const longestPart = 40
	rights := partsOf(right)
	wrongs := partsOf(wrong)
	if right == "true" || right == "false" {
		return ""
	} else if rights == nil {
		key := "wrong.high"
		if atoi(wrong) < atoi(right) {
			key = "wrong.low"
		}
		return v.Say(key)
	}
	for i := range min(len(rights), len(wrongs)) {
		if rights[i] != wrongs[i] {
			return v.Say("wrong.part", "index", i,
				"got", QuoteWithin(wrongs[i], longestPart), "want", QuoteWithin(rights[i], longestPart))
		}
	}
	return v.Say("wrong.length", "got", len(wrongs), "want", len(rights))
}

// partsOf returns a list's entries or a string's characters, and nil for a number.
func partsOf(a Answer) []Answer {
	text, isText := a.Text()
	if !isText {
		return a.Entries()
	}
	parts := []Answer{}
	for _, character := range text {
		parts = append(parts, Answer(character))
	}
	return parts
}

func atoi(a Answer) int64 {
	number, _ := strconv.ParseInt(string(a), 10, 64)
	return number
}
