package chat

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/repaint"
)

// Discord's limits, in UTF-16 units.
const (
	MaxText    = 2000
	MaxControl = 100
	MaxChoice  = 100
	MaxForm    = 4000
)

// MostChoices is how many entries a menu, or a list of suggestions, may have.
const MostChoices = 25

// Reply is a handler's answer: a Message, a Form, or Choices.
type Reply struct {
	Message Message
	// Update puts Message in the place of the message whose control was used.
	Update bool
	// Leaves, if set, is what the message whose control was used becomes, while Message is posted below it.
	// For a command it is the private answer, so that Message does not show the command's options.
	Leaves *Message
	// Unchanged leaves the message whose control was used as it is, and says nothing.
	Unchanged bool
	// Notice follows Message privately, with the NoticeRows below it.
	Notice     string
	NoticeRows []Row
	Form       *Form
	Choices    []Choice
	// Refresh names the other messages that the request has left behind. They are edited after the answer.
	Refresh []repaint.Request
	// After runs once the answer has landed. The address is zero if it did not.
	After func(ctx context.Context, landed Address)
	// Later is long work, of which Message only told. It follows After, and its context ends if the bot has to stop.
	Later func(ctx context.Context, landed Address)
	// IfLost runs if an outage kept the answer from landing, or made it too late.
	// Unlike After, it can tell that of a Form.
	IfLost func(ctx context.Context)
}

// Then returns the reply with more to do after its After.
func (r Reply) Then(next func(ctx context.Context, landed Address)) Reply {
	first := r.After
	r.After = func(ctx context.Context, landed Address) {
		if first != nil {
			first(ctx, landed)
		}
		next(ctx, landed)
	}
	return r
}

// Private returns a reply that only the asker sees.
func Private(text string, rows ...Row) Reply {
	return Reply{Message: Message{Text: text, Rows: rows, Private: true}}
}

// Message is Markdown with controls and files.
type Message struct {
	Text     string
	Private  bool
	Rows     []Row
	Files    []File
	Pings    []Person // the only people whom Text may notify
	HasNames bool     // Deliver sets it
}

// Row is up to five buttons, or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// Buttons returns a row of buttons.
func Buttons(buttons ...Button) Row { return Row{Buttons: buttons} }

// InRows keeps to as many buttons as a phone shows side by side, unless one row can hold them all.
func InRows(buttons []Button) (rows []Row) {
	const perRow, mostInARow = 4, 5
	if len(buttons) <= mostInARow {
		return []Row{Buttons(buttons...)}
	}
	for some := range slices.Chunk(buttons, perRow) {
		rows = append(rows, Buttons(some...))
	}
	return rows
}

// Button is a control to press.
type Button struct {
	Control      Control
	Label, Emoji string
	Primary      bool
	Danger       bool
	Disabled     bool
}

// Primary marks a button as the main thing to press.
func Primary(button Button) Button {
	button.Primary = true
	return button
}

// Menu is a control with one entry to choose.
type Menu struct {
	Control     Control
	Placeholder string
	Entries     []Choice
}

// Choice is a menu entry or a suggestion.
type Choice struct {
	Label, Value string
	Selected     bool
}

// Form asks for one text.
type Form struct {
	Control                          Control
	Title, Label, Placeholder, Value string
	MaxLength                        int
	Paragraph                        bool // it may have several lines
	// IsOptional lets the text stay empty.
	IsOptional bool
	// FileLabel, if set, adds a field that takes one file, or none.
	FileLabel string
}

// File is an attachment.
type File struct {
	Name, Alt string
	Data      []byte
	// Caption is the line of the message's text that is about this picture.
	Caption string
	// Diagram takes the place of the Caption if the picture cannot be sent.
	Diagram string
}

// TextFile returns a file with the text of some Markdown, without its marks.
func TextFile(name, alt, markdown string) File {
	return File{
		Name: name, Alt: alt,
		Data: []byte(strings.NewReplacer("**", "", "```\n", "", "`", "", "\n-# ", "\n").Replace(markdown) + "\n"),
	}
}

// Address is where a message can be edited.
type Address struct {
	// Token is a secret, and expires. An edit uses it if it is set.
	Token string
	// Channel and Message are set where the bot may edit the message for good.
	Channel, Message string
}

// Why a message was not sent or edited. Any other error is an outage, and may pass.
var (
	// ErrGone is of an address that will not work again:
	// its message is deleted, its token has expired, or its channel is forbidden.
	ErrGone = errors.New("the message is gone, or its address has expired")
	// ErrDeleted is an ErrGone after which people cannot use the message either, though a new one may be posted.
	ErrDeleted = fmt.Errorf("%w, for it was deleted or archived", ErrGone)
	// ErrNotSent is an outage that certainly kept the message from landing.
	ErrNotSent = errors.New("the message did not set out")
	// ErrRejected is of the message itself, which would be rejected again.
	ErrRejected = errors.New("the message was rejected")
	// ErrModerated is an ErrRejected for the words in the message.
	ErrModerated = fmt.Errorf("%w by moderation", ErrRejected)
)

// Editor changes messages that have landed. Each transport has one.
type Editor interface {
	Edit(ctx context.Context, at Address, message Message) error
}

// Poster posts a message that answers no request, where the bot may. Each transport has one.
type Poster interface {
	// Post makes no second message if it is called again within a few minutes with the same key.
	// ErrGone means a forbidden channel.
	Post(ctx context.Context, channel, key string, message Message) (Address, error)
}

// Outlet is all that a transport does between requests.
type Outlet interface {
	Editor
	Poster
}

// Responder answers one request. Calls never overlap.
type Responder interface {
	// Defer says that the answer will be late. For a command, it fixes who will see it.
	Defer(ctx context.Context, private bool) error
	// Send gives the answer, and returns where its Message landed.
	Send(ctx context.Context, reply Reply) (Address, error)
}
