package discord

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
)

// mentions holds the link that opens each slash command, under its name in every language.
type mentions map[string]string

// mentionsIn reads Discord's answer to a registration.
func mentionsIn(response []byte) (mentions, error) {
	var registered []struct {
		ID string `json:"id"`
		command
	}
	err := json.Unmarshal(response, &registered)
	all := mentions{}
	for _, c := range registered {
		if c.Type == int(discordgo.ChatApplicationCommand) && c.ID != "" {
			all[c.Name] = "</" + c.Name + ":" + c.ID + ">"
			for _, name := range c.Names {
				all[name] = all[c.Name]
			}
		}
	}
	return all, err
}

// codeSpan also matches what could be taken for a span's start, so that the search stays in step with Discord's.
var codeSpan = regexp.MustCompile(`(?s)\\.|` + "```.*?```|``.*?``|`[^`]+`")

// link turns each chat.CommandLine into a mention. A text with no room for that stays as it is.
func (m mentions) link(text string) string {
	if !strings.Contains(text, "`/") {
		return text
	}
	linked := codeSpan.ReplaceAllStringFunc(text, func(span string) string {
		line, isCommand := strings.CutPrefix(span, "`/")
		name, options, _ := strings.Cut(strings.TrimSuffix(line, "`"), " ")
		mention, isKnown := m[name]
		if !isCommand || !isKnown {
			return span
		} else if options == "" {
			return mention
		}
		return mention + " " + chat.Code(options)
	})
	if chat.Length(linked) > chat.MaxText {
		return text
	}
	return linked
}
