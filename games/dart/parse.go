package dart

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/scan"
)

// What can be wrong with a dart string. Got is the throw's number unless noted.
const (
	ThrowCount  games.Kind = "dart.throw_count" // Got throws, not three
	ExtraNumber games.Kind = "dart.extra_number"
	BadNumber   games.Kind = "dart.bad_number"
	NoRing      games.Kind = "dart.no_ring"
	BadRing     games.Kind = "dart.bad_ring"
	RingFirst   games.Kind = "dart.ring_first"
	TwoPrizes   games.Kind = "dart.two_prizes"
)

const (
	blanks     = " \t\n"
	padding    = " \\" // inside a throw
	separators = blanks + ",+|;\"\\"
	openers    = blanks + "\"|\\=:([{<>$&."
	closers    = separators + "=:)]}>."
)

// The problem page's table has a cell with the example's number before the game, and one with the working after the answer.
var (
	numberCell  = regexp.MustCompile(`^([ \t|"]*\d{1,3} *[\t|])(?:[^\t|\n]*\d[SDTsdt]){3}`)
	workingCell = regexp.MustCompile(`^ *[\t|][^\pL\n]*\+[^\pL\n]*\s*$`)
)

// Parse reads a game such as "1S2D*3T", however it is quoted or spaced.
// Its error is a *games.InputError.
func Parse(input string) (Game, error) {
	game, _, err := ParseRow(input)
	return game, err
}

// ParseRow is Parse, and also returns the text of an answer pasted after the game.
func ParseRow(input string) (game Game, answer string, err error) {
	text, err := scan.Clean(input, func(string) scan.Role { return scan.Unnamed })
	if err != nil {
		return nil, "", err
	}
	p := parser{Text: text, game: make(Game, 0, Throws)}
	if err := p.skipWrapping(); err != nil {
		return nil, "", err
	}
	if err := p.throws(); err != nil {
		return nil, "", err
	}
	if answer, err = p.tail(); err != nil {
		return nil, "", err
	}
	return p.game, answer, nil
}

// ParseAnswer reads a claimed total.
func ParseAnswer(input string) (int, error) { return scan.Integer(input) }

type parser struct {
	scan.Text
	pos  int
	game Game
}

func ringOf(r rune) Ring { return Ring(strings.IndexRune(ringLetters, unicode.ToUpper(r)) + 1) }

func prizeOf(r rune) Prize { return Prize(strings.IndexRune("*#", r) + 1) }

func (p *parser) fail(kind games.Kind, from, to int) error {
	err := p.Fail(kind, from, to)
	err.Got = len(p.game) + 1
	return err
}

// skipWrapping passes over quotes, names and calls, up to the first throw.
func (p *parser) skipWrapping() error {
	if slices.Contains(p.Text, '\t') || slices.Contains(p.Text, '|') {
		if found := numberCell.FindStringSubmatch(string(p.Text)); found != nil {
			p.pos = len(found[1])
		}
	}
	firstWord := -1
	for {
		p.pos = p.Skip(p.pos, openers)
		end := p.Word(p.pos)
		if end == p.pos {
			break
		}
		word := string(p.Text[p.pos:end])
		if !strings.ContainsRune("=:(.", p.At(p.Skip(end, blanks+"\""))) {
			if strings.Trim(word, "SDTsdt0123456789") == "" {
				return p.fail(RingFirst, p.pos, p.pos+1)
			}
			if strings.ContainsAny(strings.TrimRight(word, "0123456789"), "0123456789") {
				return p.Fail(games.Unexpected, p.pos, p.pos+1)
			}
		}
		if firstWord < 0 {
			firstWord = p.pos
		}
		p.pos = end
	}
	switch {
	case p.At(p.pos-1) == '.' && scan.IsDigit(p.At(p.pos)):
		return p.Fail(games.NotWhole, p.pos-1, p.pos+1)
	case p.pos < len(p.Text):
		return nil
	case firstWord >= 0:
		return p.Unexpected(firstWord)
	}
	return p.Missing(games.Empty, 0, 0)
}

// throws reads every throw, so that too many can be counted.
func (p *parser) throws() error {
	extra := 0
	for {
		start := p.Skip(p.pos, separators)
		if len(p.game) >= Throws && !p.startsThrow(start) {
			break
		}
		if p.Skip(start, closers) == len(p.Text) {
			return &games.InputError{Kind: ThrowCount, Pos: p.pos, Got: len(p.game), Want: Throws}
		}
		if len(p.game) == Throws {
			extra = start
		}
		if err := p.throw(start); err != nil {
			return err
		}
	}
	if len(p.game) > Throws {
		return &games.InputError{Kind: ThrowCount, Pos: extra, Got: len(p.game), Want: Throws}
	}
	return nil
}

func (p *parser) startsThrow(i int) bool {
	return scan.IsDigit(p.At(i)) && ringOf(p.At(p.Skip(p.Skip(i, "0123456789"), padding))) != 0
}

func (p *parser) throw(start int) error {
	if ringOf(p.At(start)) != 0 {
		return p.fail(RingFirst, start, start+1)
	}
	if !p.StartsNumber(start) {
		return p.Unexpected(start)
	}
	number, err := p.Number(start)
	if err != nil {
		return err
	}
	if err := p.NoneNegative(number); err != nil {
		return err
	}
	if number.End-start > 1 && string(p.Text[start:number.End]) != "10" {
		return p.fail(BadNumber, start, number.End)
	}
	at := p.Skip(number.End, padding)
	throw := Throw{Number: number.Value, Ring: ringOf(p.At(at))}
	if throw.Ring == 0 && unicode.IsLetter(p.At(at)) {
		return p.fail(BadRing, at, at+1)
	} else if throw.Ring == 0 {
		return p.fail(NoRing, number.End, number.End)
	}
	p.pos = at + 1
	if at = p.Skip(p.pos, padding); prizeOf(p.At(at)) != NoPrize {
		throw.Prize, p.pos = prizeOf(p.At(at)), at+1
		at = p.Skip(p.pos, padding)
		isComment := len(p.game) == Throws-1 && p.At(at-1) == ' ' && p.At(at) == '#' && at+1 < p.End()
		if prizeOf(p.At(at)) != NoPrize && !isComment {
			return p.fail(TwoPrizes, at, at+1)
		}
	}
	p.game = append(p.game, throw)
	return nil
}

// tail reads what follows the throws: closing marks, a comment, and perhaps an answer.
func (p *parser) tail() (answer string, err error) {
	for i := p.Skip(p.pos, closers); i < len(p.Text); i = p.Skip(i, closers) {
		switch {
		case p.At(i) == '#':
			i = p.Find(i, "\n")
		case p.Has(i, "->"):
			i += len("->")
		case i > p.pos && scan.IsAnswerName(string(p.Text[i:p.Word(i)])):
			i = p.Word(i)
		case p.StartsNumber(i) && answer == "":
			number, err := p.Number(i)
			if err != nil {
				return "", err
			}
			if gap := string(p.Text[p.pos:i]); gap == "" || strings.ContainsAny(gap, "+.") {
				return "", p.fail(ExtraNumber, i, number.End)
			}
			answer, i = p.Span([]scan.Number{number}), number.End
			if workingCell.MatchString(string(p.Text[i:])) {
				return answer, nil
			}
		default:
			return "", p.Unexpected(i)
		}
	}
	return answer, nil
}
