package locale

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// placeholders fills in {{.name}}, which is all the template language that the
// catalogues use. With text/template, that took an eighth of a reply's CPU time.
type placeholders struct{}

func (placeholders) Cacheable() bool { return true }

func (placeholders) Parse(source, _, _ string) (template.ParsedTemplate, error) { return parse(source) }

func parse(source string) (message, error) {
	var parsed message
	for {
		text, rest, found := strings.Cut(source, "{{.")
		name, rest, closed := strings.Cut(rest, "}}")
		if found != closed {
			return nil, fmt.Errorf("a placeholder is not closed in %q", source)
		}
		if parsed, source = append(parsed, piece{text, name}), rest; !found {
			return parsed, nil
		}
	}
}

// piece is some text, and then a placeholder unless it is the last.
type piece struct{ text, name string }

type message []piece

// arguments alternate names and values.
type arguments []any

func (a arguments) find(name string) any {
	for i := 0; i+1 < len(a); i += 2 {
		if a[i] == name {
			return a[i+1]
		}
	}
	return nil
}

func (m message) Execute(data any) (string, error) {
	args, _ := data.(arguments)
	return m.fill(args)
}

func (m message) fill(args arguments) (string, error) {
	if len(m) == 1 {
		return m[0].text, nil
	}
	text := make([]byte, 0, 256)
	for _, p := range m[:len(m)-1] {
		text = append(text, p.text...)
		switch value := args.find(p.name).(type) {
		case nil:
			return "", fmt.Errorf("no value for %s", p.name)
		case string:
			text = append(text, value...)
		case int:
			text = strconv.AppendInt(text, int64(value), 10)
		default:
			text = append(text, fmt.Sprint(value)...)
		}
	}
	return string(append(text, m[len(m)-1].text...)), nil
}
