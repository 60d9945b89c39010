package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// entryPoint is the type of the command that Discord adds for an Activity, and will not let an overwrite drop.
const entryPoint = 4

// The places where a command is offered.
const inServer, inBotDM, inGroupDM = 0, 1, 2

type localizations map[discordgo.Locale]string

// command also describes options. discordgo's own lacks contexts and integration types.
type command struct {
	Type             int           `json:"type"`
	Name             string        `json:"name"`
	Names            localizations `json:"name_localizations"`
	Description      string        `json:"description,omitempty"`
	Descriptions     localizations `json:"description_localizations,omitempty"`
	Options          []command     `json:"options,omitempty"`
	Contexts         []int         `json:"contexts,omitempty"`
	IntegrationTypes []int         `json:"integration_types,omitempty"`

	Required     bool     `json:"required,omitempty"`
	Autocomplete bool     `json:"autocomplete,omitempty"`
	Choices      []choice `json:"choices,omitempty"`
}

func commandOf(c chat.Command, catalogue *locale.Catalogue) command {
	english := catalogue.In(locale.English)
	translated := func(key string) localizations {
		all := localizations{}
		for _, voice := range catalogue.Voices()[1:] {
			all[discordgo.Locale(voice.Language)] = voice.Say(key)
		}
		return all
	}
	if c.OnMessage {
		return command{Type: int(discordgo.MessageApplicationCommand), Name: c.Name, Names: translated(c.NameKey())}
	}
	wire := command{Type: int(discordgo.ChatApplicationCommand), Name: c.Name, Names: translated(c.NameKey()),
		Description: english.Say(c.AboutKey()), Descriptions: translated(c.AboutKey())}
	for _, o := range c.Options {
		kind := [...]discordgo.ApplicationCommandOptionType{chat.TextOption: discordgo.ApplicationCommandOptionString,
			chat.FileOption:   discordgo.ApplicationCommandOptionAttachment,
			chat.FlagOption:   discordgo.ApplicationCommandOptionBoolean,
			chat.PersonOption: discordgo.ApplicationCommandOptionUser}[o.Type]
		option := command{Type: int(kind), Name: o.Name, Names: translated(o.NameKey()), Description: english.Say(o.About),
			Descriptions: translated(o.About), Required: o.Required, Autocomplete: o.Suggest != nil}
		for _, value := range o.Choices {
			option.Choices = append(option.Choices,
				choice{english.Say(chat.ChoiceKey(value)), translated(chat.ChoiceKey(value)), value})
		}
		wire.Options = append(wire.Options, option)
	}
	return wire
}

func (c *Client) commandsPath(server string) string {
	if server == "" {
		return "applications/" + c.application.ID + "/commands"
	}
	return "applications/" + c.application.ID + "/guilds/" + server + "/commands"
}

// registered returns the commands of one server, or the global ones, apart from any entry point.
func (c *Client) registered(ctx context.Context, server string) (slash int, entryPoints []json.RawMessage, err error) {
	all, err := get[[]json.RawMessage](ctx, c, c.commandsPath(server)+"?with_localizations=true")
	entryPoints = slices.DeleteFunc(slices.Clone(all), func(raw json.RawMessage) bool {
		var existing struct{ Type int }
		return json.Unmarshal(raw, &existing) != nil || existing.Type != entryPoint
	})
	if hasStatus(err, http.StatusForbidden) && server != "" {
		err = fmt.Errorf("the bot is not in the server %s; add it with %s (%w)", server, c.application.ServerLink(), err)
	}
	return len(all) - len(entryPoints), entryPoints, err
}

// Register replaces the commands of one server, or the global ones if server is empty.
func (c *Client) Register(
	ctx context.Context, server string, commands []chat.Command, catalogue *locale.Catalogue,
) error {
	_, kept, err := c.registered(ctx, server)
	if err != nil {
		return err
	}
	list := append([]json.RawMessage{}, kept...)
	for _, next := range commands {
		wire := commandOf(next, catalogue)
		if server == "" && c.application.AllowsServers() {
			wire.IntegrationTypes = []int{serverInstall}
			wire.Contexts = []int{inServer, inBotDM}
		}
		if server == "" && c.application.AllowsAccounts() {
			wire.IntegrationTypes = append(wire.IntegrationTypes,
				userInstall)
			wire.Contexts = []int{inServer, inBotDM, inGroupDM}
		}
		encoded, err := json.Marshal(wire)
		if err != nil {
			return err
		}
		list = append(list, encoded)
	}
	encoded, err := encode(list, nil)
	if err != nil {
		return err
	}
	response, err := c.do(ctx, call{method: http.MethodPut, path: c.commandsPath(server), body: encoded})
	if err != nil {
		return err
	}
	c.mentions, err = mentionsIn(response)
	return err
}

// Doubled lists the servers that have commands of their own beside the global ones, and so show each twice.
// It looks at the bot's first 200 servers.
func (c *Client) Doubled(ctx context.Context) (servers []string, err error) {
	if global, _, err := c.registered(ctx, ""); err != nil || global == 0 {
		return nil, err
	}
	joined, err := get[[]struct{ ID string }](ctx, c, "users/@me/guilds")
	for _, server := range joined {
		if own, _, err := c.registered(ctx, server.ID); err != nil && !hasStatus(err, http.StatusForbidden) {
			return nil, err
		} else if own > 0 {
			servers = append(servers, server.ID)
		}
	}
	return servers, err
}
