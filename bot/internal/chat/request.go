// Package chat is the vocabulary of every handler and transport, and the router between them.
package chat

import (
	"context"
	"strconv"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Kind is what a person did.
type Kind int

// The kinds. The zero Kind is a request that the transport could not read.
const (
	Typed     Kind = iota + 1 // sent a command
	Typing                    // is typing an option
	Pressed                   // used a button or a menu
	Submitted                 // sent a form
)

// Person is somebody in the chat. Name is as CleanName leaves it, and not yet escaped.
type Person struct {
	ID, Name string
	IsBot    bool
}

// Request is one thing that a person did.
type Request struct {
	ID       string // the same if the request is delivered again
	Kind     Kind
	Person   Person
	Group    string // the server, or the DM
	Channel  string
	Language locale.Language // the person's own, until the router puts the nearest that the bot speaks
	// CanAttach is false where the bot may not send files.
	CanAttach bool
	// CanPost is set where the bot may post in the channel without being asked.
	CanPost bool
	// CanManage is set for somebody who may change the group's settings.
	CanManage bool
	// IsModerator is set for somebody who may overrule others. In a DM everybody can manage, and nobody is one.
	IsModerator bool
	// IsForcedPrivate is set where the server makes every reply private.
	IsForcedPrivate bool
	// Received is when the request arrived, if that was before it was served.
	Received time.Time

	Command string
	Options map[string]string
	Named   Person // the value of a person option, or the author of the message that a command was used on
	Focused string // the option that is being typed
	// Files are those of a file option, a form, or the message that a command was used on.
	Files []Upload

	Control Control
	Value   string // the menu entry chosen, the text of the form, or that of the message that a command was used on
	Source  string // the text of the message whose control was used
	// SourceFiles are the files of that message.
	SourceFiles []Upload

	// Voice speaks Language. The router sets it.
	*locale.Voice
}

// Flag returns a yes-or-no option.
func (r *Request) Flag(name string, otherwise bool) bool {
	if value, err := strconv.ParseBool(r.Options[name]); err == nil {
		return value
	}
	return otherwise
}

// Upload is a file in the chat, which is fetched only if it is read.
type Upload struct {
	Name string
	// Size is in bytes, as it was saved.
	Size int
	// MayBeText is false of a picture, an archive and the like.
	MayBeText bool
	// Read returns the file's text. Its error is a *Refusal.
	Read func(ctx context.Context) (string, error)
}

// UploadsOf returns a message's files as a later request finds them.
func UploadsOf(files []File) (uploads []Upload) {
	for _, file := range files {
		read := func(context.Context) (string, error) { return string(file.Data), nil }
		uploads = append(uploads, Upload{file.Name, len(file.Data), true, read})
	}
	return uploads
}
