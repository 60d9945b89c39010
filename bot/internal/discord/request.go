package discord

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/locale"
)

// salvage reads enough of an interaction that discordgo could not decode to tell its sender so.
func salvage(raw []byte) *discordgo.Interaction {
	var envelope struct {
		ID, Token string
		Locale    discordgo.Locale
	}
	if json.Unmarshal(raw, &envelope) != nil || envelope.ID == "" {
		return nil
	}
	return &discordgo.Interaction{ID: envelope.ID, Token: envelope.Token, Locale: envelope.Locale}
}

func requestOf(i *discordgo.Interaction) *chat.Request {
	const pictures = discordgo.PermissionAttachFiles | discordgo.PermissionEmbedLinks
	r := &chat.Request{ID: i.ID, Group: cmp.Or(i.GuildID, i.ChannelID), Channel: i.ChannelID,
		Language: locale.English, CanAttach: i.AppPermissions&pictures == pictures}
	if i.Locale == discordgo.Korean {
		r.Language = locale.Korean
	}
	if r.Person = personOf(i.User, i.Member); r.Person.ID == "" {
		return r
	}
	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		readCommand(r, data)
		if r.Kind = chat.Typed; i.Type == discordgo.InteractionApplicationCommandAutocomplete {
			r.Kind = chat.Typing
		}
	case discordgo.MessageComponentInteractionData:
		r.Kind, r.Control, r.Value = chat.Pressed, chat.Control(data.CustomID), cmp.Or(data.Values...)
	case discordgo.ModalSubmitInteractionData:
		r.Kind, r.Control, r.Value = chat.Submitted, chat.Control(data.CustomID), formText(data.Components)
	}
	return r
}

// personOf takes either a user, or a server's member.
func personOf(user *discordgo.User, member *discordgo.Member) chat.Person {
	nick := ""
	if member != nil {
		user, nick = cmp.Or(user, member.User), member.Nick
	}
	if user == nil {
		return chat.Person{}
	}
	name := cmp.Or(chat.CleanName(nick), chat.CleanName(user.GlobalName), chat.CleanName(user.Username))
	return chat.Person{ID: user.ID, Name: name, IsBot: user.Bot}
}

func readCommand(r *chat.Request, data discordgo.ApplicationCommandInteractionData) {
	r.Command, r.Options = data.Name, make(map[string]string, len(data.Options))
	for _, option := range data.Options {
		switch value := option.Value.(type) {
		case string:
			r.Options[option.Name] = value
			if option.Type == discordgo.ApplicationCommandOptionUser && data.Resolved != nil {
				r.Named = personOf(data.Resolved.Users[value], data.Resolved.Members[value])
			}
		case bool:
			r.Options[option.Name] = strconv.FormatBool(value)
		}
	}
}

func formText(components []discordgo.MessageComponent) string {
	if len(components) > 0 {
		switch first := components[0].(type) {
		case *discordgo.ActionsRow:
			return formText(first.Components)
		case *discordgo.TextInput:
			return first.Value
		}
	}
	return ""
}
