package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

var optionLabel = regexp.MustCompile(`(?:^|\s)([\pL_]+):`)

func cut(line string) (word, rest string) {
	if i := strings.IndexFunc(line, unicode.IsSpace); i >= 0 {
		return line[:i], strings.TrimSpace(line[i:])
	}
	return line, ""
}

func refuse(key string, args ...any) *chat.Refusal { return &chat.Refusal{Key: key, Args: args} }

// parseMessageCommand reads "/solve TEXT", in which the text stands for a friend's message and \n for a line break.
// The first word of the command's name is enough, unless it names a slash command whose first option is optional.
func parseMessageCommand(line string, commands []chat.Command, catalogue *locale.Catalogue) (chat.Request, bool) {
	for _, command := range commands {
		for _, voice := range catalogue.Voices() {
			if !command.OnMessage {
				continue
			}
			first, second := cut(voice.Say(command.NameKey()))
			typed, text := cut(line)
			if !strings.EqualFold(typed, "/"+first) && !strings.EqualFold(typed, "/"+first+second) {
				continue
			}
			if word, rest := cut(text); strings.EqualFold(word, second) {
				text = rest
			} else if slices.ContainsFunc(commands, func(c chat.Command) bool {
				return strings.EqualFold(typed, "/"+c.Name) && !c.Options[0].Required
			}) {
				continue
			}
			return chat.Request{Kind: chat.Typed, Command: command.Name, Value: strings.ReplaceAll(text, `\n`, "\n")}, true
		}
	}
	return chat.Request{}, false
}

// namesAnOption tells "/solve 3 10 puzzle:primes", which is the slash command, from a message's text.
func namesAnOption(line string, commands []chat.Command) bool {
	name, rest := cut(strings.TrimPrefix(line, "/"))
	at := slices.IndexFunc(commands, func(c chat.Command) bool { return c.Name == name })
	return at >= 0 && slices.ContainsFunc(commands[at].Options, func(o chat.Option) bool {
		_, value, found := strings.Cut(" "+rest, " "+o.Name+":")
		return found && !strings.HasPrefix(value, " ")
	})
}

// parseCommand reads "/name [first value] [option:value]…" in any language, and checks it as Discord's client would.
func parseCommand(line string, commands []chat.Command, catalogue *locale.Catalogue) (chat.Request, *chat.Refusal) {
	means := func(typed, name, key string) bool {
		return strings.EqualFold(typed, name) ||
			slices.ContainsFunc(catalogue.Voices(), func(v *locale.Voice) bool { return strings.EqualFold(typed, v.Say(key)) })
	}
	if r, found := parseMessageCommand(line, commands, catalogue); found && !namesAnOption(line, commands) {
		return r, nil
	}
	name, rest := cut(strings.TrimPrefix(line, "/"))
	// A game's title counts too, as in "/darts": Discord's client would have offered "/dart".
	at := slices.IndexFunc(commands, func(c chat.Command) bool {
		return means(name, c.Name, c.NameKey()) || means(name, c.Name, chat.ChoiceKey(c.Name))
	})
	if at < 0 {
		return chat.Request{}, refuse("error.unknown_control")
	}
	options := commands[at].Options
	values := make([]string, max(len(options), 1))
	current := 0
	from := 0
	for _, match := range optionLabel.FindAllStringSubmatchIndex(rest, -1) {
		label := rest[match[2]:match[3]]
		if next := slices.IndexFunc(options, func(o chat.Option) bool {
			return means(label, o.Name, o.NameKey())
		}); next >= 0 {
			values[current] += rest[from:match[0]]
			current, from = next, match[1]
			values[current] += " "
		}
	}
	values[current] += rest[from:]
	if len(options) == 0 && rest != "" {
		return chat.Request{}, refuse("console.no_options")
	}

	if len(options) > 1 && values[1] == "" {
		both := strings.TrimSpace(values[0]) // as in "/check claw machine python"
		if last := strings.LastIndexByte(both, ' '); last >= 0 && slices.Contains(options[1].Choices, both[last+1:]) {
			values[0] = both[:last]
			values[1] = both[last:]
		}
	}

	r := chat.Request{Kind: chat.Typed, Command: commands[at].Name, Options: map[string]string{}}
	for i, option := range options {
		value := strings.TrimSpace(values[i])
		chosen := slices.IndexFunc(option.Choices, func(choice string) bool {
			return means(value, choice, chat.ChoiceKey(choice)) ||
				slices.ContainsFunc(catalogue.Voices(), func(v *locale.Voice) bool {
					return strings.HasPrefix(v.Say(chat.ChoiceKey(choice)), value+" (")
				})
		})
		_, notFlag := strconv.ParseBool(value)
		switch {
		case value == "" && !option.Required:
			continue
		case len(option.Choices) > 0 && chosen < 0:
			return chat.Request{}, refuse("console.choose", "option", option.Name, "choices", strings.Join(option.Choices, ", "))
		case len(option.Choices) > 0:
			value = option.Choices[chosen]
		case option.Type == chat.FlagOption && notFlag != nil:
			return chat.Request{}, refuse("console.choose", "option", option.Name, "choices", "true, false")
		case option.Type == chat.PersonOption:
			r.Named = personNamed(value)
		case option.Type == chat.FileOption && !isFile(value):
			return chat.Request{}, refuse("console.no_file")
		case option.Type == chat.FileOption:
			r.Files = uploadOf(value)
		}
		r.Options[option.Name] = value
	}
	return r, nil
}
