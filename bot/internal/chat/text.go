package chat

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
)

// Length counts text as Discord does.
func Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// Clip cuts text to a Length.
func Clip(text string, limit int) string {
	for i, r := range text {
		limit -= utf16.RuneLen(r)
		if limit < 0 {
			return text[:i]
		}
	}
	return text
}

// Plain turns runes that could break a line, steer a terminal, reverse text or pass for a name's marks into spaces.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r >= nameStart && r <= nameEnd {
			return ' '
		}
		return r
	}, text)
}

// Escape keeps text from acting as Markdown, a link, an invite or a mention, anywhere but at the start of a line.
func Escape(text string) string {
	var escaped strings.Builder
	for i, r := range text {
		// Discord makes an invite of discord.gg/x even without a scheme.
		if strings.ContainsRune("\\*_~`|<[:@/", r) || r == '.' && i+1 < len(text) && unicode.IsLetter(rune(text[i+1])) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// Literal makes text safe inside a code span or block, rune for rune.
func Literal(text string) string { return strings.ReplaceAll(Plain(text), "`", "'") }

// Code returns text as a code span, which no transport takes for a CommandLine.
func Code(text string) string {
	if strings.HasPrefix(text, "/") {
		return "``" + Literal(text) + "``"
	}
	return "`" + Literal(text) + "`"
}

// CommandLine shows a command, as the catalogue's words also do. A transport may make its name a link.
func CommandLine(name string, options ...string) string {
	return "`/" + Literal(strings.Join(append([]string{name}, options...), " ")) + "`"
}

// Block returns lines as a code block.
func Block(lines ...string) string { return "```\n" + strings.Join(lines, "\n") + "\n```" }

// SourceBlock returns lines of real code, or of a compiler's words, which unlike a Block may be wider than a phone.
func SourceBlock(language string, lines ...string) string {
	return "```" + language + "\n" + strings.Join(lines, "\n") + "\n```"
}

// Lines joins the lines that are not empty.
func Lines(lines ...string) string { return join(lines, "\n") }

// Paragraphs joins the paragraphs that are not empty.
func Paragraphs(paragraphs ...string) string { return join(paragraphs, "\n\n") }

func join(parts []string, between string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), between)
}

// Small returns a line in small print, or "" for none.
func Small(line string) string {
	if line == "" {
		return ""
	}
	return "-# " + line
}

// Countdown shows the time to t, and keeps itself current.
func Countdown(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }

// Moment shows t as a date and a time, in each reader's own zone.
func Moment(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":f>" }

// Date shows t's day, in each reader's own zone.
func Date(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":d>" }

// Mention names a person, and notifies them if they are among the message's Pings.
func Mention(person Person) string { return "<@" + person.ID + ">" }

// Mentions names several people.
func Mentions(people []Person) string {
	mentions := make([]string, len(people))
	for i, person := range people {
		mentions[i] = Mention(person)
	}
	return strings.Join(mentions, " ")
}
