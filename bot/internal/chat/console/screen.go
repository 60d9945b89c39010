package console

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
)

const keptPosts = 200

// Screen prints messages, and remembers the newest so that they can be pressed and edited.
type Screen struct {
	Out io.Writer
	// Styled renders Markdown with a terminal's escapes. Otherwise it is stripped.
	Styled bool
	// Width is in columns. With 0, no line is broken.
	Width int
	Now   func() time.Time
	// Folder is where attachments are saved.
	Folder string

	mu      sync.Mutex
	posts   []*post // in the order last shown
	failure error
}

type post struct {
	address chat.Address
	only    string // the id of the one person who sees it
	caption string
	options []option
	message chat.Message
	left    string // the text that it was left with above a newer message
}

// option is a button or a menu entry.
type option struct {
	number   int // to type
	label    string
	control  chat.Control
	value    string
	disabled bool
}

// isCalled takes a label without its emoji, or without what follows a dot, as in "🧸 Claw machine · 64061".
func (o option) isCalled(typed string) bool {
	name, _, _ := strings.Cut(o.label, " · ")
	name = strings.TrimLeftFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.EqualFold(o.label, typed) || strings.EqualFold(name, typed)
}

// Edit implements chat.Editor. A terminal cannot change what it has printed, so it prints the message again.
func (s *Screen) Edit(_ context.Context, at chat.Address, message chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.posts, func(p *post) bool { return p.address == at })
	if i < 0 {
		return chat.ErrGone
	} else if left := s.posts[i].left; left != "" && left == message.Text { // printing it again would bury the newer one
		return nil
	}
	return s.print(s.layOut(s.posts[i], message))
}

// Post implements chat.Poster.
func (s *Screen) Post(_ context.Context, channel, key string, message chat.Message) (chat.Address, error) {
	p := &post{address: chat.Address{Channel: channel, Message: key}}
	return p.address, s.show(p, message)
}

func (s *Screen) print(text string) error {
	_, err := io.WriteString(s.Out, text)
	s.failure = cmp.Or(s.failure, err)
	return err
}

// Err returns the first failure to print.
func (s *Screen) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure
}

func (s *Screen) show(p *post, message chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.posts = append(slices.DeleteFunc(s.posts, func(other *post) bool { return other == p }), p)
	s.posts = s.posts[max(len(s.posts)-keptPosts, 0):]
	return s.print(s.layOut(p, message))
}

// leave shows what a pressed message becomes when its answer is posted below it.
func (s *Screen) leave(p *post, message chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	text := s.layOut(p, message)
	p.left = message.Text
	return s.print(text)
}

func (s *Screen) say(markdown string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.print(s.render(markdown) + "\n") // Err has it
}

func (s *Screen) layOut(p *post, message chat.Message) string {
	lines := []string{s.render(chat.Lines(chat.Small(p.caption), message.Text))}
	for _, file := range message.Files {
		lines = append(lines, "📎 "+s.save(file))
	}
	p.message = message
	p.options = nil
	p.left = ""
	highest := 0
	for _, row := range message.Rows {
		var labels []string
		add := func(o option, prefix string) {
			o.number = highest + 1
			label := fmt.Sprintf("[%d] %s%s", o.number, prefix, o.label)
			// A pad's key goes by its own number, or typing 10 would press another ring.
			if own, err := strconv.Atoi(o.label); err == nil && row.Menu == nil && (len(p.options) == 0 || own < highest) {
				o.number, label = own, "["+o.label+"]"
			}
			if letter, answer, _ := strings.Cut(o.label, " · "); len(letter) == 1 && letter >= "A" && letter <= "D" {
				o.number = -1 // a quiz's answers are numbers themselves
				label = strings.TrimSpace("[" + letter + "] " + answer)
			}
			if o.disabled {
				label = "[-] " + o.label
			}
			p.options = append(p.options, o)
			labels = append(labels, label)
			highest = max(highest, o.number)
		}
		for _, button := range row.Buttons {
			add(option{label: button.Label, control: button.Control, disabled: button.Disabled},
				strings.TrimLeft(button.Emoji+" ", " "))
		}
		if row.Menu != nil {
			for _, entry := range row.Menu.Entries {
				add(option{label: entry.Label, control: row.Menu.Control, value: entry.Value},
					map[bool]string{true: "✓ "}[entry.Selected])
			}
		}
		lines = append(lines, s.wrap(labels, "  ", ""))
	}
	return strings.Join(lines, "\n") + "\n\n"
}

func (s *Screen) contentOf(p *post) (text string, files []chat.Upload) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return p.message.Text, chat.UploadsOf(p.message.Files)
}

// save returns the file's path, or why it has none.
func (s *Screen) save(file chat.File) string {
	path := filepath.Join(s.Folder, "starshot-"+strings.ToLower(rand.Text()[:10])+"-"+file.Name)
	if err := os.WriteFile(path, file.Data, 0o600); err != nil {
		return err.Error()
	}
	return path
}

// find takes a number on the newest message with controls that a person sees, or a label on any.
func (s *Screen) find(person chat.Person, typed string) (*post, option, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	number, notNumber := strconv.Atoi(typed)
	for _, p := range slices.Backward(s.posts) {
		if len(p.options) == 0 || p.only != "" && p.only != person.ID {
			continue
		}
		for _, o := range p.options {
			if !o.disabled && (notNumber == nil && number == o.number && number >= 0 || notNumber != nil && o.isCalled(typed)) {
				return p, o, true
			}
		}
		if notNumber == nil {
			break
		}
	}
	return nil, option{}, false
}
