package chat

import "strings"

// Carry puts texts into a message for its buttons, where a control has no room and nothing may be stored.
// Each becomes a line that is one code span, which no wording of the catalogue ever is. Use it once in a message,
// above any other line of that kind. The texts are JSON or plain words, in which a backtick can be escaped.
func Carry(texts ...string) string {
	lines := make([]string, len(texts))
	for i, text := range texts {
		lines[i] = Code(strings.ReplaceAll(text, "`", `\u0060`))
	}
	return Lines(lines...)
}

// Carried returns what Carry put into the message whose control was used.
func (r *Request) Carried() (texts []string) {
	for line := range strings.SplitSeq(r.Source, "\n") {
		text := strings.Trim(line, "`")
		if text != "" && line[0] == '`' && line[len(line)-1] == '`' && !strings.Contains(text, "`") {
			texts = append(texts, text)
		} else if texts != nil {
			break
		}
	}
	return texts
}
