// Package snippet writes code that a learner puts after their solution, and reads the line that it prints.
//
// The line is "starshot/GAME/VERSION/STATE/ANSWER;ANSWER;…/end". VERSION is a hash of the cases.
// STATE is "same" if a second pass, backwards, gave the same answers. An ANSWER of "!" is a crash.
package snippet

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"text/template"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

//go:embed templates
var templates embed.FS

const head, tail = "starshot/", "/end"

// hardCases is how many go with the traps. A judge's editor allows ten seconds, and each case runs twice.
const hardCases = 40

// Language is one that there is a snippet for.
type Language struct {
	Name, Extension string
	text, list      string // how to write each, around its JSON without brackets
}

// Languages lists them.
func Languages() []Language {
	return []Language{
		{"python", "py", "%s", "[%s]"}, {"javascript", "js", "%s", "[%s]"},
		{"java", "java", "%s", "new int[] {%s}"}, {"cpp", "cpp", "std::string(%s)", "std::vector<int>{%s}"},
	}
}

// Why a line is refused.
var (
	ErrNoLine    = errors.New("the text has no result line")
	ErrCut       = errors.New("the line is not whole")
	ErrOtherGame = errors.New("the line is for another game")
	ErrStale     = errors.New("the line is for other cases")
	// ErrKeepsState means that no answer in the line can be trusted.
	ErrKeepsState = errors.New("the solution keeps state between calls")
)

// Quiz is the cases that one game's snippets run.
type Quiz struct {
	game, version string
	cases         []coach.Case
}

// New chooses the cases.
func New(game string, c *coach.Coach) Quiz {
	cases := c.Sample(hardCases)
	return Quiz{game, fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, cases))), cases}
}

// Size is the number of cases.
func (q Quiz) Size() int { return len(q.cases) }

// Write returns the snippet.
func (q Quiz) Write(language Language) ([]byte, error) {
	code, err := template.ParseFS(templates, "templates/"+language.Name+".txt")
	if err != nil {
		return nil, err
	}
	data := struct {
		Head, Tail string
		Cases      []string
	}{Head: head + q.game + "/" + q.version + "/", Tail: tail}
	for _, c := range q.cases {
		var values []string
		for _, argument := range c.Arguments() {
			form := map[byte]string{'"': language.text, '[': language.list}[argument.Value[0]]
			if form == "" {
				form = "%s"
			}
			values = append(values, fmt.Sprintf(form, strings.Trim(argument.Value, "[]")))
		}
		data.Cases = append(data.Cases, strings.Join(values, ", "))
	}
	var out bytes.Buffer
	err = code.Execute(&out, data)
	return out.Bytes(), err
}

// Read takes the last result line in a text, even if a terminal has wrapped it.
func (q Quiz) Read(pasted string) ([]coach.Observation, error) {
	text := strings.Join(strings.Fields(pasted), "")
	start := strings.LastIndex(text, head)
	if start < 0 && strings.Contains(text, ";") && strings.Contains(text, tail) {
		return nil, ErrCut
	} else if start < 0 {
		return nil, ErrNoLine
	}
	line, _, isClosed := strings.Cut(text[start+len(head):], tail)
	fields := strings.Split(line, "/")
	if !isClosed || len(fields) != 4 {
		return nil, ErrCut
	}
	answers := strings.Split(fields[3], ";")
	switch {
	case fields[0] != q.game:
		return nil, ErrOtherGame
	case fields[1] != q.version:
		return nil, ErrStale
	case fields[2] == "state":
		return nil, ErrKeepsState
	case fields[2] != "same", len(answers) != len(q.cases):
		return nil, ErrCut
	}
	seen := make([]coach.Observation, len(answers))
	for i, answer := range answers {
		seen[i] = (coach.Observation{Case: q.cases[i], Got: coach.ReadReturned(answer)})
		if answer == "!" {
			seen[i].Got = coach.Crash
		}
	}
	return seen, nil
}
