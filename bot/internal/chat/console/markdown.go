package console

import (
	"encoding/hex"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/format"
)

const (
	bold, dim, regular = "\x1b[1m", "\x1b[2m", "\x1b[22m"
	cyan, plainColour  = "\x1b[36m", "\x1b[39m"
)

// markup is as much of Discord's Markdown as the bot writes.
var markup = regexp.MustCompile("``[^`]+``|`[^`]+`|" +
	`\\.|\*\*|\|\||<t:\d+:[Rfd]>|<@[0-9a-f]+>|\[[^\[\]]+\]\(<https://[^>]+>\)`)

func (s *Screen) style(escape string) string {
	if s.Styled {
		return escape
	}
	return ""
}

func (s *Screen) render(markdown string) string {
	var lines []string
	inBlock := false
	for line := range strings.SplitSeq(markdown, "\n") {
		small, isSmall := strings.CutPrefix(line, "-# ")
		item, isItem := strings.CutPrefix(line, "- ")
		switch {
		case strings.HasPrefix(line, "```"):
			inBlock = !inBlock
		case inBlock:
			lines = append(lines, "  "+s.style(cyan)+line+s.style(plainColour))
		case isSmall:
			lines = append(lines, "   "+s.wrap(strings.Split(s.style(dim)+s.inline(small)+s.style(regular), " "), " ", "   "))
		case isItem:
			lines = append(lines, "• "+s.wrap(strings.Split(s.inline(item), " "), " ", "  "))
		default:
			lines = append(lines, s.wrap(strings.Split(s.inline(line), " "), " ", ""))
		}
	}
	return strings.Join(lines, "\n")
}

var styles = regexp.MustCompile("\x1b\\[\\d+m")

// wrap joins words, and begins an indented line where the next would pass the screen's edge.
func (s *Screen) wrap(words []string, gap, indent string) string {
	var text strings.Builder
	used := len(indent)
	for i, word := range words {
		columns := format.Columns(styles.ReplaceAllString(word, ""))
		if i > 0 && s.Width > 0 && used+len(gap)+columns > s.Width {
			text.WriteString("\n" + indent)
			used = len(indent)
		} else if i > 0 {
			text.WriteString(gap)
			used += len(gap)
		}
		text.WriteString(word)
		used += columns
	}
	return text.String()
}

func (s *Screen) inline(line string) string {
	inBold := false
	return markup.ReplaceAllStringFunc(line, func(mark string) string {
		switch mark[0] {
		case '\\':
			return mark[1:]
		case '`':
			return s.style(cyan) + strings.Trim(mark, "`") + s.style(plainColour)
		case '[':
			title, address, _ := strings.Cut(mark[1:], "](<")
			return title + " " + strings.TrimSuffix(address, ">)")
		case '|':
			return ""
		case '*':
			inBold = !inBold
			if inBold {
				return s.style(bold)
			}
			return s.style(regular)
		}
		if id, isMention := strings.CutPrefix(mark, "<@"); isMention {
			name, _ := hex.DecodeString(strings.TrimSuffix(id, ">"))
			return "@" + string(name)
		}
		seconds, _ := strconv.ParseInt(strings.Trim(mark, "<t:Rfd>"), 10, 64)
		if strings.HasSuffix(mark, "d>") {
			return time.Unix(seconds, 0).Format(time.DateOnly)
		} else if strings.HasSuffix(mark, "f>") {
			return time.Unix(seconds, 0).Format("2006-01-02 15:04 MST")
		}
		return "⏱ " + max(time.Unix(seconds, 0).Sub(s.Now()), 0).Round(time.Second).String()
	})
}

// Render turns the bot's Markdown into text for a terminal, with its escapes if styled.
func Render(markdown string, styled bool) string {
	return (&Screen{Styled: styled, Now: time.Now}).render(markdown)
}
