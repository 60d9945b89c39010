package bot

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/textfile"
	"github.com/starshot/starshot/games"
)

// Puzzles lists the names that Solve and Cases take.
func Puzzles() []string { return puzzles.All().Names() }

// puzzleNamed takes a name, a number or a title. It speaks English, since programs read what subcommands print.
func puzzleNamed(name string) (puzzle.Puzzle, *locale.Voice, error) {
	all := puzzles.All()
	catalogue, err := all.Catalogue()
	if err != nil {
		return puzzle.Puzzle{}, nil, err
	}
	voice := catalogue.In(locale.English)
	found, err := all.Named(voice, name)
	return found, voice, err
}

// Solve reads one input a line, and writes each answer in the problem's own format as soon as it is known.
// It passes over blank lines, comments with no case in them, and a table's header with its rule and title.
// A bad line gets "error: " and the cause in its place, and Solve then returns an error once it has read the rest.
func Solve(name string, in io.Reader, out io.Writer) error {
	p, voice, err := puzzleNamed(name)
	if err != nil {
		return err
	}
	s := &solver{puzzle: p, longest: paste.MaxText, voice: voice, source: in, answers: bufio.NewWriter(out)}
	if p.HasNotation {
		s.longest = games.MaxInput
	}
	inputs := textfile.Lines(bufio.NewReaderSize(s, 64<<10), s.longest)
	for number := 1; inputs.Scan(); number++ {
		if err := s.readLine(number, inputs.Text()); err != nil {
			return err
		}
	}
	return cmp.Or(inputs.Err(), s.flush(), s.firstBad)
}

var (
	emptyRow     = regexp.MustCompile(`^[\s|,;"]*$`)
	quotedString = regexp.MustCompile(`^\s*"[^"]*"\s*$`)
	tableRule    = regexp.MustCompile(`^[\s|:+]*[-=][\s|:+=-]*$`)
	// errorCell is how a spreadsheet saves a formula that failed, as in #DIV/0! and #N/A. It starts no comment.
	errorCell   = regexp.MustCompile(`^[\s"|]*#(N/A|[A-Z][A-Z0-9/_]*[!?])`)
	commentLine = regexp.MustCompile("^[\\s\"]*(#|//|/\\*|\\*|--|<!--|```)")
)

// mostTitles bounds the lines that are held back in case a header follows.
const mostTitles = 16

// solver answers the lines of one file.
type solver struct {
	puzzle   puzzle.Puzzle
	longest  int // of a line, in bytes
	voice    *locale.Voice
	source   io.Reader
	answers  *bufio.Writer // it keeps a failure to write until the next flush
	header   string        // read again with each row, since it says which column is which
	titles   []badLine     // lines without a case, which are errors unless a header comes next
	firstBad error
}

type badLine struct {
	number int
	cause  *games.InputError
}

func (s *solver) readLine(number int, line string) error {
	isString := !s.puzzle.HasNotation && quotedString.MatchString(line)
	if len(line) <= s.longest && emptyRow.MatchString(line) && !isString {
		return nil
	} else if len(line) <= s.longest && tableRule.MatchString(line) {
		s.titles = nil
		return nil
	}
	cases, err := s.find(line)
	bad, isBad := errors.AsType[*games.InputError](err)
	if err != nil && !isBad {
		return err
	}
	s.answer(number, line, cases, bad)
	return nil
}

// answer takes what was found in a line: its cases, or else why it has none.
func (s *solver) answer(number int, line string, cases []puzzle.Case, bad *games.InputError) {
	switch isBad := bad != nil; {
	case isBad && bad.Kind == games.OnlyHeader:
		s.header = strings.TrimLeft(line, "#/ ") + "\n"
		s.titles = nil
		return
	case isBad && errorCell.MatchString(line):
	case isBad && bad.Kind != games.TooLong && commentLine.MatchString(line):
		return
	case isBad && bad.Kind != games.TooLong && len(s.titles) < mostTitles:
		s.titles = append(s.titles, badLine{number, bad})
		return
	case isBad:
	case len(cases) > 1:
		bad = &games.InputError{Kind: games.Several, Pos: cases[1].Pos, Got: len(cases), Want: 1}
	default:
		bad = cases[0].Err
	}
	s.reportTitles()
	if bad != nil {
		s.report(badLine{number, bad})
		return
	}
	_, _ = s.answers.WriteString(string(cases[0].Input.Answer()) + "\n")
}

// find reads a line under the header, if it has a case of its own. Positions count from the start of the line.
func (s *solver) find(line string) ([]puzzle.Case, error) {
	if len(s.header)+len(line) >= s.longest {
		return s.puzzle.Find(paste.New(line))
	}
	cases, err := s.puzzle.Find(paste.New(s.header + line + "\n")) // the line break ends any comment
	if err != nil && s.header != "" {
		return s.puzzle.Find(paste.New(line + "\n"))
	}
	shift := utf8.RuneCountInString(s.header)
	for i := range cases {
		cases[i].Pos -= shift
		if cases[i].Err != nil {
			cases[i].Err.Pos = max(cases[i].Err.Pos-shift, 0)
		}
	}
	return cases, err
}

func (s *solver) reportTitles() {
	for _, line := range s.titles {
		s.report(line)
	}
	s.titles = nil
}

func (s *solver) report(line badLine) {
	_, _ = s.answers.WriteString("error: " + puzzle.PlainCause(s.voice, line.cause) + "\n")
	if s.firstBad == nil {
		s.firstBad = fmt.Errorf("some input was bad, first at line %d, column %d", line.number, line.cause.Pos+1)
	}
}

// Read answers all lines so far before it waits for more, since their writer may be waiting for those answers.
func (s *solver) Read(p []byte) (int, error) {
	if err := s.flush(); err != nil {
		return 0, err
	}
	return s.source.Read(p)
}

func (s *solver) flush() error {
	s.reportTitles()
	return s.answers.Flush()
}
