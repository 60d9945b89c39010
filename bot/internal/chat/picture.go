package chat

import (
	"log/slog"
	"strings"
)

// KeyRoom is what a message must keep free for the key of a picture.
const KeyRoom = 210

// Picture is a picture that has not been drawn yet.
type Picture struct {
	Name, Alt string
	Key       string // says in words how to read it
	// Diagram, if set, is a part of the message that shows the same as text. The picture takes its place.
	Diagram string
	Draw    func() ([]byte, error)
}

// AttachTo adds the picture and its key to a message. The text stands alone, so
// a nil picture, or one that fails to draw, leaves the message as it was.
func (p *Picture) AttachTo(message *Message, log *slog.Logger) {
	if p == nil {
		return
	}
	Guard(log, p.Name, func() {
		data, err := p.Draw()
		if err != nil {
			log.Error("a picture could not be drawn", "picture", p.Name, "error", err)
			return
		}
		if p.Diagram == "" {
			message.Text = Lines(message.Text, Small(p.Key))
		} else {
			message.Text = strings.Replace(message.Text, p.Diagram, Small(p.Key), 1)
		}
		file := File{Name: p.Name, Alt: p.Alt, Data: data, Caption: Small(p.Key), Diagram: p.Diagram}
		message.Files = append(message.Files, file)
	})
}
