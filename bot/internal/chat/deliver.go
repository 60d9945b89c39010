package chat

import (
	"errors"
	"log/slog"
	"strings"
)

// Deliver sends a message. For as long as that is rejected, it sends less: with neutral names after
// moderation, and without files. filesLost is the line that then says so, unless they were only pictures.
func Deliver(m Message, filesLost string, log *slog.Logger, send func(Message) error) error {
	for isNeutral, mayAttach := false, true; ; {
		next := m
		next.Text = withNames(m.Text, isNeutral)
		next.HasNames = len(next.Text) != len(m.Text)
		if Length(next.Text) > MaxText {
			log.Error("a message is over Discord's limit, so its end goes into a file", "length", Length(next.Text))
			next = next.shortened(mayAttach)
		}
		err := send(next)
		switch {
		case errors.Is(err, ErrModerated) && next.HasNames && !isNeutral:
			isNeutral = true
		case errors.Is(err, ErrRejected) && len(next.Files) > 0:
			m, mayAttach = m.withoutFiles(filesLost), false
		default:
			return err
		}
		log.Warn("a message was rejected, so less of it is sent", "error", err)
	}
}

// shortened is a last resort, since tests hold every reply within the limit. It shows that it has cut.
func (m Message) shortened(mayAttach bool) Message {
	const cut = "\n…"
	if mayAttach {
		m.Files = append(m.Files[:len(m.Files):len(m.Files)], TextFile("message.txt", "", m.Text))
	}
	m.Text = Clip(m.Text, MaxText-Length(cut)) + cut
	return m
}

func (m Message) withoutFiles(filesLost string) Message {
	note := ""
	for _, file := range m.Files {
		if file.Caption == "" {
			note = Small(filesLost)
		} else {
			m.Text = strings.Replace(m.Text, "\n"+file.Caption, strings.TrimSuffix("\n"+file.Diagram, "\n"), 1)
		}
	}
	m.Text = Lines(m.Text, note)
	m.Files = nil
	return m
}
