package calc

import (
	"context"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const (
	guideRoute = "guide" // shows a page

	playPage, commandsPage = "play", "commands"
	nightTopic             = "night"
)

// overview offers three things to do, and leaves the rest a press away.
func (h Help) overview(v *locale.Voice) chat.Reply {
	more := append(h.Puzzles.WithCommands().Buttons(v, chat.To(helpRoute)), chat.Buttons(
		chat.Button{Control: chat.NewControl(catalogueRoute), Label: v.Say("help.button.puzzles"), Emoji: "📚"},
		chat.Button{Control: runControl(startStudy, ""), Label: v.Say("help.button.study")},
		chat.Button{Control: chat.NewControl(guideRoute, commandsPage), Label: v.Say("help.button.commands")}))
	return chat.Private(chat.Paragraphs(v.Say("help.intro", "count", len(h.Puzzles)),
		chat.Lines(v.Say("help.pick"), chat.Small(v.Say("help.stored")), chat.Small(v.Say("help.credit")))),
		slices.Insert(more, 0, chat.Buttons(
			chat.Button{Control: chat.NewControl(pasteRoute), Label: v.Say("help.button.solve"), Emoji: "🧮", Primary: true},
			chat.Button{
				Control: chat.NewControl(guideRoute, playPage), Label: v.Say("help.button.play"), Emoji: "🎮", Primary: true,
			},
			chat.Button{Control: CheckControl(""), Label: v.Say("help.button.check"), Emoji: "🔎", Primary: true}))...)
}

func (h Help) guide(_ context.Context, r *chat.Request, page chat.One) (chat.Reply, error) {
	switch page.Value {
	case playPage:
		puzzles := h.TableGames.Buttons(r.Voice, func(name string) chat.Control { return runControl(startPlay, name) })
		daily := chat.Button{Control: runControl(startDaily, ""), Label: r.Say("help.button.daily"), Emoji: "📅"}
		return chat.Private(r.Say("help.page.play"), append(puzzles, chat.Buttons(nightButton(r.Voice), daily))...), nil
	case commandsPage:
		return chat.Private(h.commandList(r.Voice)), nil
	}
	return chat.Reply{}, chat.ErrUnknownControl
}

func nightButton(v *locale.Voice) chat.Button {
	return chat.Button{Control: runControl(startNight, ""), Label: v.Say("help.button.night"), Emoji: "🌙"}
}

// otherTopics are what /help explains besides the puzzles: nights, and games such as the quiz that are no puzzle.
func (h Help) otherTopics(v *locale.Voice) (topics []chat.Choice) {
	for _, game := range h.TableGames.Where(func(p puzzle.Puzzle) bool { return p.Calculator == nil }) {
		topics = append(topics, chat.Choice{Label: puzzle.Title(v, game.Name), Value: game.Name})
	}
	return append(topics, chat.Choice{Label: v.Say("help.button.night"), Value: nightTopic})
}

// topicsLike lists the otherTopics with a name, in any language, that matches what is typed.
func (h Help) topicsLike(v *locale.Voice, typed string, matches func(name, typed string) bool) (like []chat.Choice) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	for i, topic := range h.otherTopics(v) {
		if matches(topic.Value, typed) || slices.ContainsFunc(v.InEveryLanguage(), func(other *locale.Voice) bool {
			return matches(strings.ToLower(h.otherTopics(other)[i].Label), typed)
		}) {
			like = append(like, topic)
		}
	}
	return like
}

func (h Help) topicOption() chat.Option {
	option := h.Puzzles.Completed(puzzle.GameOption)
	puzzles := option.Suggest
	option.Suggest = func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		reply, err := puzzles(ctx, r)
		choices := append(h.topicsLike(r.Voice, r.Options[option.Name], strings.Contains), reply.Choices...)
		return chat.Reply{Choices: choices[:min(len(choices), chat.MostChoices)]}, err
	}
	return option
}

// pageNamed gives the rules of one of the otherTopics.
func (h Help) pageNamed(v *locale.Voice, typed string) (page chat.Reply, isPage bool) {
	topics := h.topicsLike(v, typed, strings.EqualFold)
	if topics == nil {
		return chat.Reply{}, false
	}
	game, err := h.TableGames.Find(topics[0].Value)
	if err != nil {
		page = h.NightRules(v)
		page.Message.Rows = append(page.Message.Rows, chat.Buttons(chat.Primary(nightButton(v))))
		return page, true
	}
	return chat.Private(rulesText(v, game), chat.Buttons(chat.Primary(playButton(v, game)))), true
}

func (h Help) commandList(v *locale.Voice) string {
	var lines []string
	for _, command := range h.Commands() {
		name := chat.CommandLine(v.Say(command.NameKey()))
		if command.OnMessage {
			name = "**" + v.Say(command.NameKey()) + "**:"
		}
		lines = append(lines, name+" "+v.Say(command.AboutKey()))
	}
	return chat.Lines(lines...)
}
