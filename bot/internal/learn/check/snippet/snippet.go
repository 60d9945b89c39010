// Package snippet writes code that a learner adds to their solution, and reads the line that it prints.
//
// The line is "starshot/PUZZLE/VERSION/STATE/ANSWER;ANSWER;…/end". VERSION is a hash of the cases.
// STATE is "same" if a second pass, backwards, gave the same answers. ":TYPE" follows if one had an odd type.
// An ANSWER is "." if it is right, "!" for a crash, "*" if it did not end, and "?" for each case after such a one.
// A wrong one is its JSON, percent-encoded, or once the line has no room for that, "#" and its hash.
package snippet

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

//go:embed templates
var templates embed.FS

const head, tail = "starshot/", "/end"

const (
	// hardCases is how many go with the traps. A judge's editor allows ten seconds, and each case runs twice.
	hardCases = 40
	// room is what the wrong answers may take of the line, so that all of it fits one of Discord's forms.
	room = 2400
	// seconds is how long one case may take. All are small, so only an endless one comes near it.
	seconds     = 3
	hashModulus = 999_999_937
)

// Unseen stands for a wrong answer that the line had no room for, and that no known mistake gives.
const Unseen coach.Answer = "…"

// Language is one that there is a snippet for.
type Language struct {
	Name, Extension string
	write           func(signature.Type, signature.Value) string
}

// Languages lists them.
func Languages() []Language {
	inJSON := func(_ signature.Type, v signature.Value) string { return v.Spaced() }
	return []Language{
		{"python", "py", signature.Type.InPython}, {"javascript", "js", inJSON},
		{"java", "java", signature.Type.InJava}, {"cpp", "cpp", signature.Type.InCpp},
	}
}

// Why a line is refused.
var (
	ErrNoLine      = errors.New("the text has no result line")
	ErrCut         = errors.New("the line is not whole")
	ErrOtherPuzzle = errors.New("the line is for another puzzle")
	ErrStale       = errors.New("the line is for other cases")
	// ErrKeepsState means that no answer in the line can be trusted.
	ErrKeepsState = errors.New("the solution keeps state between calls")
)

// Set is the cases that one puzzle's snippets run, smallest first.
type Set struct {
	puzzle  puzzle.Puzzle
	version string
	Cases   []coach.Case
}

// New chooses the cases.
func New(p puzzle.Puzzle) Set {
	cases := p.Coach.Sample(hardCases)
	slices.SortStableFunc(cases, func(a, b coach.Case) int { return a.Size() - b.Size() })
	return Set{p, fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, cases))), cases}
}

// hash is of the bytes of an answer's JSON. Each snippet has the same one.
func hash(answer coach.Answer) (sum int64) {
	for _, b := range []byte(answer) {
		sum = (sum*257 + int64(b)) % hashModulus
	}
	return sum
}

// Write returns the snippet.
func (s Set) Write(language Language) ([]byte, error) {
	code, err := template.ParseFS(templates, "templates/"+language.Name+".txt")
	if err != nil {
		return nil, err
	}
	type call struct {
		Arguments string
		Hash      int64
	}
	params := s.puzzle.Signature.Params
	data := struct {
		Head, Tail                         string
		Room, Modulus, Seconds, ParamCount int
		Cases                              []call
	}{head + s.puzzle.Name + "/" + s.version + "/", tail, room, hashModulus, seconds, len(params), nil}
	for _, c := range s.Cases {
		var values []string
		for i, argument := range c.Arguments() {
			values = append(values, language.write(params[i].Type, argument))
		}
		data.Cases = append(data.Cases, call{strings.Join(values, ", "), hash(c.Answer())})
	}
	var out bytes.Buffer
	err = code.Execute(&out, data)
	return out.Bytes(), err
}

// Line is what a result line says.
type Line struct {
	Seen []coach.Observation
	// OddType names a type, such as deque, that an answer had in place of a list.
	OddType string
}

// Read takes the last whole result line in a text, even if a terminal has wrapped it.
// If none is whole, the error is that of the last.
func (s Set) Read(pasted string) (Line, error) {
	text := strings.Join(strings.Fields(pasted), "")
	starts := strings.Split(text, head)[1:]
	if len(starts) == 0 && strings.Contains(text, ";") && strings.Contains(text, tail) {
		return Line{}, ErrCut
	}
	var last error
	for _, start := range slices.Backward(starts) {
		line, err := s.readLine(start)
		if !errors.Is(err, ErrCut) {
			return line, err
		}
		last = err
	}
	return Line{}, cmp.Or(last, ErrNoLine)
}

// readLine reads on from just after a line's head.
func (s Set) readLine(text string) (line Line, err error) {
	body, _, isClosed := strings.Cut(text, tail)
	fields := strings.Split(body, "/")
	if !isClosed || len(fields) != 4 {
		return Line{}, ErrCut
	}
	state, oddType, _ := strings.Cut(fields[2], ":")
	answers := strings.Split(fields[3], ";")
	switch {
	case fields[0] != s.puzzle.Name:
		return Line{}, ErrOtherPuzzle
	case fields[1] != s.version:
		return Line{}, ErrStale
	case state == "state":
		return Line{}, ErrKeepsState
	case state != "same", len(answers) != len(s.Cases):
		return Line{}, ErrCut
	}
	line.OddType = oddType
	for i, answer := range answers {
		got, err := s.result(s.Cases[i], answer)
		if err != nil {
			return Line{}, ErrCut
		}
		line.Seen = append(line.Seen, coach.Observation{Case: s.Cases[i], Got: got})
		if got.Outcome == coach.TimedOut {
			break
		}
	}
	return line, nil
}

func (s Set) result(c coach.Case, written string) (coach.Result, error) {
	switch hashed, isHashed := strings.CutPrefix(written, "#"); {
	case written == ".":
		return coach.Result{Answer: c.Answer()}, nil
	case written == "!":
		return coach.Crash(), nil
	case written == "*":
		return coach.Timeout(), nil
	case isHashed:
		sum, err := strconv.ParseInt(hashed, 10, 64)
		for _, mistake := range s.puzzle.Coach.Mistakes {
			for _, variant := range mistake.Variants {
				if known := variant(c); known.Outcome == coach.Answered && hash(known.Answer) == sum {
					return known, err
				}
			}
		}
		return coach.Result{Answer: Unseen}, err
	}
	text, err := url.PathUnescape(written)
	return coach.ReadReturned(strings.ToValidUTF8(text, ""), s.puzzle.Signature.Result), err
}
