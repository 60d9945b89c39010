package dart

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/scan"
)

// What can be wrong with a dart string. Got is the throw's number unless noted.
const (
	ThrowCount    games.Kind = "dart.throw_count" // Got throws, not three
	ExtraNumber   games.Kind = "dart.extra_number"
	BadNumber     games.Kind = "dart.bad_number"
	NoRing        games.Kind = "dart.no_ring"
	BadRing       games.Kind = "dart.bad_ring"
	RingFirst     games.Kind = "dart.ring_first"
	TwoPrizes     games.Kind = "dart.two_prizes"
	OopsOrComment games.Kind = "dart.oops_or_comment" // a # stands apart, after the last ring and before other text
)

const (
	padding    = " \\" // inside a throw
	separators = " \t\n,+|;\"\\"
)

// Find returns every game in a text, such as a test, a table or a sentence, with any answer
// that stands by it. If there is none, its error is a *games.InputError.
func Find(text string) ([]games.Case[Game], error) { return scan.Find(text, shape(), read) }

// Parse reads a text that holds one game, such as "1S2D*3T", however it is quoted or spaced.
// Its error is a *games.InputError.
func Parse(input string) (Game, error) {
	game, _, err := scan.One(input, shape(), read)
	return game, err
}

func shape() scan.Shape { return scan.Shape{Role: role, Literal: literal} }

func role(name string) scan.Role {
	switch name {
	case "dartresult", "dart", "throws", "다트":
		return scan.Values
	case "total", "score", "총점", "점수", "합계":
		return scan.Answer
	}
	return scan.Unnamed
}

// read accounts for every rune of a literal, so that nothing is trimmed into a valid game.
func read(row scan.Row) (Game, []scan.Number, error) {
	p := parser{Text: row.Text[:row.End], pos: row.Pos, game: make(Game, 0, Throws)}
	if err := p.throws(); err != nil {
		return nil, nil, err
	}
	if mayBeComment(row, p.game) {
		return nil, nil, row.Fail(OopsOrComment, row.End-1, row.End)
	}
	return p.game, nil, nil
}

// mayBeComment recognises "1S2D3T # 32", unless the number there shows that the oops was meant.
func mayBeComment(row scan.Row, game Game) bool {
	next := row.Skip(row.End, " ")
	if !row.Has(row.End-2, " #") || row.Find(row.Pos, " ") < row.End-2 {
		return false
	}
	if row.StartsNumber(next) {
		total, _ := row.Number(next)
		return total.Value != game.Total()
	}
	return row.Word(next) > next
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

// throws reads every throw, so that too many can be counted.
func (p *parser) throws() error {
	extra := 0
	for {
		start := p.Skip(p.pos, separators)
		if start == len(p.Text) {
			break
		}
		if end := p.Skip(start, digits); len(p.game) == Throws && end == len(p.Text) {
			return p.fail(ExtraNumber, start, end)
		}
		if len(p.game) == Throws {
			extra = start
		}
		if err := p.throw(start); err != nil {
			return err
		}
	}
	if len(p.game) != Throws {
		return &games.InputError{Kind: ThrowCount, Pos: cmp.Or(extra, p.pos), Got: len(p.game), Want: Throws}
	}
	return nil
}

func (p *parser) throw(start int) error {
	if ringOf(p.At(start)) != 0 {
		return p.fail(RingFirst, start, start+1)
	}
	if p.At(start) == '.' && scan.IsDigit(p.At(start+1)) {
		return p.Fail(games.NotWhole, start, start+2)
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
	for mark := p.Skip(p.pos, padding); prizeOf(p.At(mark)) != NoPrize; mark = p.Skip(p.pos, padding) {
		if throw.Prize != NoPrize {
			return p.fail(TwoPrizes, mark, mark+1)
		}
		throw.Prize = prizeOf(p.At(mark))
		p.pos = mark + 1
	}
	p.game = append(p.game, throw)
	return nil
}
