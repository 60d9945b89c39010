package discord

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// interaction is as much of one as the bot reads. discordgo's own type also decodes the message
// that was pressed, many times over, and fails on any component that is newer than itself.
type interaction struct {
	ID          string                               `json:"id"`
	Token       string                               `json:"token"`
	Type        discordgo.InteractionType            `json:"type"`
	GuildID     string                               `json:"guild_id"`
	ChannelID   string                               `json:"channel_id"`
	Channel     struct{ Type discordgo.ChannelType } `json:"channel"`
	Locale      discordgo.Locale                     `json:"locale"`
	Permissions int64                                `json:"app_permissions,string"`
	User        user                                 `json:"user"`
	Member      member                               `json:"member"`
	Data        interactionData                      `json:"data"`
	Message     quoted                               `json:"message"`
	Owners      struct {
		Server  string `json:"0"`
		Account string `json:"1"`
	} `json:"authorizing_integration_owners"`
}

type interactionData struct {
	Name    string `json:"name"`
	Options []struct {
		Name    string                                 `json:"name"`
		Type    discordgo.ApplicationCommandOptionType `json:"type"`
		Value   optionValue                            `json:"value"`
		Focused bool                                   `json:"focused"`
	} `json:"options"`
	Resolved struct {
		Users    map[string]user   `json:"users"`
		Members  map[string]member `json:"members"`
		Messages map[string]quoted `json:"messages"`
		Uploads  map[string]upload `json:"attachments"`
	} `json:"resolved"`
	TargetID   string       `json:"target_id"`
	CustomID   chat.Control `json:"custom_id"`
	Values     []string     `json:"values"`
	Components []component  `json:"components"`
}

// quoted is the message that a command or a control was used on. One that was forwarded has its text in a snapshot.
type quoted struct {
	ID          string   `json:"id"`
	Author      user     `json:"author"`
	Content     string   `json:"content"`
	Attachments []upload `json:"attachments"`
	Snapshots   []struct {
		Message quoted `json:"message"`
	} `json:"message_snapshots"`
}

func (d *interactionData) target() quoted {
	q := d.Resolved.Messages[d.TargetID]
	if q.Content == "" && len(q.Snapshots) > 0 {
		return q.Snapshots[0].Message
	}
	return q
}

// uploads lists the files of an option, a form, or the message that a command was used on.
func (d *interactionData) uploads() []upload {
	files := d.target().Attachments
	for _, id := range slices.Sorted(maps.Keys(d.Resolved.Uploads)) {
		files = append(files, d.Resolved.Uploads[id])
	}
	return files
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type member struct {
	User        user   `json:"user"`
	Nick        string `json:"nick"`
	Permissions int64  `json:"permissions,string"`
}

// optionValue is a string's text, or any other value as JSON writes it.
type optionValue string

func (v *optionValue) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		return json.Unmarshal(raw, (*string)(v))
	}
	*v = optionValue(raw)
	return nil
}

// decode reports false if raw cannot be answered. An interaction that
// reads only in part loses its type, and so its sender is told that it is unknown.
func decode(raw []byte) (*interaction, bool) {
	i := &interaction{}
	if json.Unmarshal(raw, i) != nil {
		i.Type = 0
	}
	return i, i.ID != "" || i.Type == discordgo.InteractionPing
}

// channelOfBot is the channel if the bot itself is there, and not only on somebody's account. Otherwise it is "".
func (i *interaction) channelOfBot() string {
	if i.Owners.Server == "" {
		return ""
	}
	return i.ChannelID
}

// canPost reports whether the bot may post unasked.
// A thread has a permission of its own, and the usual one does not count.
func (i *interaction) canPost() bool {
	needed := int64(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages)
	if (&discordgo.Channel{Type: i.Channel.Type}).IsThread() {
		needed = discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads
	}
	return i.GuildID != "" && i.channelOfBot() != "" && i.Permissions&needed == needed
}

func (i *interaction) request() *chat.Request {
	const useExternalApps = 1 << 50
	r := &chat.Request{ID: i.ID, Group: cmp.Or(i.GuildID, i.ChannelID), Channel: i.ChannelID,
		Language: locale.Language(i.Locale), CanAttach: i.Permissions&discordgo.PermissionAttachFiles != 0,
		CanPost: i.canPost(), CanManage: i.GuildID == "" ||
			i.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
		IsForcedPrivate: i.GuildID != "" && i.Owners.Server == "" && i.Owners.Account != "" &&
			i.Member.Permissions&useExternalApps == 0}
	r.IsModerator = r.CanManage && i.GuildID != ""
	r.Person = cmp.Or(i.User, i.Member.User).person(i.Member.Nick)
	if r.Person.ID == "" {
		return r
	}
	switch data := &i.Data; i.Type {
	case discordgo.InteractionApplicationCommand:
		data.readCommand(r, chat.Typed)
	case discordgo.InteractionApplicationCommandAutocomplete:
		data.readCommand(r, chat.Typing)
	case discordgo.InteractionMessageComponent:
		r.Kind = chat.Pressed
		r.Value = cmp.Or(data.Values...)
	case discordgo.InteractionModalSubmit:
		r.Kind = chat.Submitted
		r.Value = formText(data.Components)
	}
	r.Control = i.Data.CustomID
	r.Source = i.Message.Content
	return r
}

func (u user) person(nick string) chat.Person {
	name := cmp.Or(chat.CleanName(nick), chat.CleanName(u.GlobalName), chat.CleanName(u.Username))
	return chat.Person{ID: u.ID, Name: name, IsBot: u.Bot}
}

func (d *interactionData) readCommand(r *chat.Request, kind chat.Kind) {
	r.Kind = kind
	r.Command = d.Name
	r.Options = make(map[string]string, len(d.Options))
	r.Value = d.target().Content
	r.Named = d.target().Author.person("")
	for _, option := range d.Options {
		value := string(option.Value)
		r.Options[option.Name] = value
		if option.Focused {
			r.Focused = option.Name
		}
		if option.Type == discordgo.ApplicationCommandOptionUser {
			r.Named = d.Resolved.Users[value].person(d.Resolved.Members[value].Nick)
		}
	}
}

// formText finds the text of a form, inside its label, or the row of a form from an earlier version.
func formText(components []component) string {
	if len(components) == 0 {
		return ""
	}
	if input := components[0].Component; input != nil {
		return input.Value
	}
	return cmp.Or(components[0].Value, formText(components[0].Components))
}
