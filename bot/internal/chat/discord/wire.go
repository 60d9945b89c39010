package discord

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"

	"github.com/bwmarrin/discordgo"

	"github.com/starshot/starshot/bot/internal/chat"
)

// discordgo's structs lack alt text, and drop empty lists that Discord must see, so these stand in.

const labelComponent, uploadComponent discordgo.ComponentType = 18, 19

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *T                                `json:"data,omitempty"`
}

// message always sends its lists: an edit keeps what it leaves out, and reverts to pinging.
type message struct {
	Content         string                 `json:"content"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`
	Components      []component            `json:"components"`
	Attachments     []attachment           `json:"attachments"`
	AllowedMentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users,omitempty"`
	} `json:"allowed_mentions"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

type attachment struct {
	ID          int    `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitempty"`
	Component   *component              `json:"component,omitempty"` // of a label
	CustomID    chat.Control            `json:"custom_id,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Emoji       *emoji                  `json:"emoji,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuEntry             `json:"options,omitempty"`
	Value       string                  `json:"value,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
	Required    *bool                   `json:"required,omitempty"` // of a form's field, which by default it is
}

type emoji struct {
	Name string `json:"name"`
}

type menuEntry struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitempty"`
}

type modal struct {
	CustomID   chat.Control `json:"custom_id"`
	Title      string       `json:"title"`
	Components []component  `json:"components"`
}

type suggestions struct {
	Choices []choice `json:"choices"`
}

type choice struct {
	Name          string        `json:"name"`
	Localizations localizations `json:"name_localizations,omitempty"`
	Value         string        `json:"value"`
}

func flags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// edited is a message for an edit, which cannot change who sees it.
func (c *Client) edited(m chat.Message) *message {
	wire := &message{Content: c.mentions.link(m.Text), Components: []component{}, Attachments: []attachment{}}
	wire.AllowedMentions.Parse = []string{}
	for _, r := range m.Rows {
		wire.Components = append(wire.Components, rowOf(r))
	}
	for i, file := range m.Files {
		wire.Attachments = append(wire.Attachments, attachment{i, file.Name, file.Alt})
	}
	return wire
}

func (c *Client) posted(m chat.Message) *message {
	wire := c.edited(m)
	wire.Flags = flags(m.Private)
	for _, person := range m.Pings {
		wire.AllowedMentions.Users = append(wire.AllowedMentions.Users, person.ID)
	}
	return wire
}

func row(controls ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Components: controls}
}

func rowOf(r chat.Row) component {
	if r.Menu != nil {
		menu := component{Type: discordgo.SelectMenuComponent, CustomID: r.Menu.Control, Placeholder: r.Menu.Placeholder}
		for _, entry := range r.Menu.Entries {
			menu.Options = append(menu.Options, menuEntry{entry.Label, entry.Value, entry.Selected})
		}
		return row(menu)
	}
	buttons := make([]component, len(r.Buttons))
	for i, b := range r.Buttons {
		style := discordgo.SecondaryButton
		if b.Danger {
			style = discordgo.DangerButton
		} else if b.Primary {
			style = discordgo.PrimaryButton
		}
		buttons[i] = component{
			Type: discordgo.ButtonComponent, CustomID: b.Control, Style: int(style), Label: b.Label, Disabled: b.Disabled,
		}
		if b.Emoji != "" {
			buttons[i].Emoji = &emoji{b.Emoji}
		}
	}
	return row(buttons...)
}

func modalOf(form *chat.Form) *modal {
	style := discordgo.TextInputShort
	if form.Paragraph {
		style = discordgo.TextInputParagraph
	}
	input := &component{
		Type: discordgo.TextInputComponent, CustomID: "text", Style: int(style),
		Placeholder: form.Placeholder, Value: form.Value, MaxLength: form.MaxLength,
	}
	if form.IsOptional {
		input.Required = new(false)
	}
	fields := []component{{Type: labelComponent, Label: form.Label, Component: input}}
	if form.FileLabel != "" {
		upload := &component{Type: uploadComponent, CustomID: "file", Required: new(false)}
		fields = append(fields, component{Type: labelComponent, Label: form.FileLabel, Component: upload})
	}
	return &modal{form.Control, form.Title, fields}
}

func suggestionsOf(choices []chat.Choice) *suggestions {
	wire := &suggestions{make([]choice, len(choices))}
	for i, c := range choices {
		wire.Choices[i] = choice{Name: c.Label, Value: c.Value}
	}
	return wire
}

// body is an encoded request.
type body struct {
	contentType string
	data        []byte
}

func encode[T any](payload T, files []chat.File) (body, error) {
	data, err := json.Marshal(payload)
	if err != nil || len(files) == 0 {
		return body{"application/json", data}, err
	}
	const partHeader = 512 // ample, so that the buffer never has to grow
	size := partHeader + len(data)
	for _, file := range files {
		size += partHeader + len(file.Data)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size))
	form := multipart.NewWriter(buffer)
	if err := form.WriteField("payload_json", string(data)); err != nil {
		return body{}, err
	}
	for i, file := range files {
		part, err := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		if err == nil {
			_, err = part.Write(file.Data)
		}
		if err != nil {
			return body{}, err
		}
	}
	err = form.Close()
	return body{form.FormDataContentType(), buffer.Bytes()}, err
}
