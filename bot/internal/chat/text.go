package chat

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
)

const maxName = 32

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
		if limit -= utf16.RuneLen(r); limit < 0 {
			return text[:i]
		}
	}
	return text
}

// Plain turns runes that could break a line, steer a terminal or reverse text into spaces.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}

// CleanName makes a display name safe to store, and no longer than Discord allows.
func CleanName(name string) string {
	runes := []rune(strings.TrimSpace(Plain(name)))
	return string(runes[:min(len(runes), maxName)])
}

// Escape keeps text from acting as Markdown, a link or a mention, anywhere but at the start of a line.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\*_~`|<[:@", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// Literal makes text safe inside a code span or block, rune for rune.
func Literal(text string) string { return strings.ReplaceAll(Plain(text), "`", "'") }

// Code returns text as a code span.
func Code(text string) string { return "`" + Literal(text) + "`" }

// Block returns lines as a code block.
func Block(lines ...string) string { return "```\n" + strings.Join(lines, "\n") + "\n```" }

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

// Mention names a person, and notifies them if they are the message's Ping.
func Mention(person Person) string { return "<@" + person.ID + ">" }
