// Package paste finds the arguments of any signature in what people paste: in a call, in the judge's report,
// by name, in a table's row, or bare and in order. It guesses little, since a wrong verdict is worse than none.
package paste

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

// The limits of a text.
const (
	MaxText   = 32 << 20 // bytes, which is enough for any puzzle's largest input
	MostCases = 200
	// MostEntries bounds one list, with the lists in it. No puzzle takes as many.
	MostEntries = 4_000_000
	// MostReused is how many bytes longer than the text its cases may be, as calls use a variable again.
	MostReused = 1 << 20
)

// The faults that this reader adds.
const (
	NotClosed      games.Kind = "not_closed"       // Text is the bracket or quote
	Arguments      games.Kind = "arguments"        // Allowed lists those that were not found
	AnswerType     games.Kind = "answer_type"      // Allowed is the type that the answer should have
	TooManyCases   games.Kind = "too_many_cases"   // Want is MostCases
	TooManyEntries games.Kind = "too_many_entries" // Want is MostEntries
	TooMuchReused  games.Kind = "too_much_reused"
	TooScattered   games.Kind = "too_scattered" // Want is how many words and marks a text may have
)

// Evidence is how clearly a text says that some values are the arguments of one signature.
type Evidence int

// The grades of evidence, weakest first.
const (
	Stray  Evidence = iota // they could be anything: numbers in a sentence, or a call that does not fit
	Loose                  // one string, which any text is
	Shaped                 // they have the right types
	Named
)

// Case is the arguments of one call. Only a case without an Err has them.
type Case struct {
	games.Case[[]signature.Value]
	Evidence Evidence
	// IsCalled is set if the arguments are handed to solution(…).
	IsCalled bool
	// Report is the rest of the judge's report on the case, from its input on, if it stands in one.
	Report string
}

// Text is a pasted text. It is cut into tokens once, however many signatures are looked for.
type Text struct {
	Raw    string
	tokens func() (tokens, *games.InputError)
}

// New returns a text to look through.
func New(raw string) *Text {
	return &Text{raw, sync.OnceValues(func() (tokens, *games.InputError) { return cut(raw) })}
}

// finder looks for one signature. Its positions are in bytes.
type finder struct {
	tokens
	signature.Signature
	raw   string
	names []string // of the parameters, as plainName writes them
}

func (t *Text) finder(s signature.Signature) finder {
	f := finder{Signature: s, raw: t.Raw}
	f.tokens, _ = t.tokens()
	for _, param := range s.Params {
		f.names = append(f.names, plainName(param.Name))
	}
	return f
}

// Find returns at least one case, or a *games.InputError.
func (t *Text) Find(s signature.Signature) ([]Case, error) {
	switch {
	case len(t.Raw) > MaxText:
		return nil, &games.InputError{Kind: games.TooLong, Want: MaxText}
	case strings.TrimSpace(t.Raw) == "":
		return nil, &games.InputError{Kind: games.Empty}
	}
	all, fault := t.tokens()
	f := t.finder(s)
	var cases []Case
	for _, find := range []func() []Case{f.unquoted, f.reports, f.calls, f.byName, f.rows} {
		if cases == nil {
			cases = find()
		}
	}
	switch {
	case len(cases) > MostCases:
		return nil, &games.InputError{Kind: TooManyCases, Want: MostCases}
	case sizeOf(cases) > len(t.Raw)+MostReused:
		return nil, &games.InputError{Kind: TooMuchReused}
	case cases != nil:
		t.countInRunes(cases)
		return cases, nil
	case f.columns(0, len(all)) != nil && !f.hasValue():
		return nil, &games.InputError{Kind: games.OnlyHeader}
	}
	return nil, t.placed(cmp.Or(fault, f.misfit(0)))
}

// Mentions reports whether the text has the name of a signature's last parameter as a word.
func (t *Text) Mentions(s signature.Signature) bool {
	f := t.finder(s)
	return slices.ContainsFunc(f.tokens, func(next token) bool { return f.param(next) == len(s.Params)-1 })
}

func (t *Text) placed(fault *games.InputError) *games.InputError {
	placed := *fault
	placed.Pos = utf8.RuneCountInString(t.Raw[:fault.Pos])
	return &placed
}

// countInRunes turns the cases' positions from bytes into runes, in one pass over the text.
func (t *Text) countInRunes(cases []Case) {
	var positions []*int
	for i := range cases {
		positions = append(positions, &cases[i].Pos, &cases[i].End)
	}
	slices.SortFunc(positions, func(a, b *int) int { return *a - *b })
	bytes, runes := 0, 0
	for _, position := range positions {
		runes += utf8.RuneCountInString(t.Raw[bytes:*position])
		bytes = *position
		*position = runes
	}
	for _, c := range cases {
		if c.Err != nil {
			c.Err.Pos = c.Pos
		}
	}
}

func sizeOf(cases []Case) (bytes int) {
	for _, c := range cases {
		for _, argument := range c.Input {
			bytes += len(argument)
		}
	}
	return bytes
}

// Declares reports whether the text defines solution(…) with the names of a signature's parameters.
func (t *Text) Declares(s signature.Signature) bool {
	f := t.finder(s)
	for i, next := range f.tokens {
		if next.is("solution") && f.declares(i) {
			return true
		}
	}
	return false
}

func textLiteral(text string) literal {
	return literal{value: signature.Of(text), of: signature.One(signature.Text)}
}

func (f finder) hasValue() bool {
	return f.skip(0, func(t token) bool { return t.kind != value }) < len(f.tokens)
}

func (f finder) misfit(at int) *games.InputError {
	params := make([]string, len(f.Params))
	for i, param := range f.Params {
		params[i] = param.Type.Java() + " " + param.Name
	}
	return &games.InputError{Kind: Arguments, Pos: at, Allowed: strings.Join(params, ", ")}
}

// caseOf takes values in the order of the parameters. If they do not fit, the case has an Err.
func (f finder) caseOf(values []token, evidence Evidence) Case {
	c := Case{Evidence: evidence}
	if evidence == Shaped && f.takesOneString() {
		c.Evidence = Loose
	}
	c.Pos = len(f.raw)
	fits := len(values) == len(f.Params)
	for i, next := range values {
		c.Pos, c.End = min(c.Pos, next.pos), max(c.End, next.end)
		if fits {
			var argument signature.Value
			argument, fits = next.as(f.Params[i].Type)
			c.Input = append(c.Input, argument)
		}
	}
	if !fits {
		c.Input, c.Err, c.Evidence = nil, f.misfit(c.Pos), Stray
	}
	return c
}

func (f finder) takesOneString() bool {
	return len(f.Params) == 1 && f.Params[0].Type == signature.One(signature.Text)
}

// param returns the index of the parameter that a word names, or -1. So cache_size and cities2 count.
func (f finder) param(t token) int {
	if t.kind != word {
		return -1
	} else if exact := slices.Index(f.names, t.name); exact >= 0 {
		return exact
	}
	return slices.Index(f.names, strings.TrimRightFunc(t.name, isDigit))
}

// unquoted takes a text of one word for the string itself, where that is all that a puzzle takes.
func (f finder) unquoted() []Case {
	text, isWord := oneWord(f.raw)
	if !isWord || !f.takesOneString() || len(f.tokens) == 1 && f.param(f.at(0)) == 0 {
		return nil
	}
	at := strings.Index(f.raw, text)
	only := token{literal: textLiteral(text), pos: at, end: at + len(text)}
	if len(f.tokens) == 1 && f.at(0).kind == value && strings.HasPrefix(text, "[") { // it is more likely a list
		return []Case{f.caseOf([]token{only}, Stray)}
	}
	return []Case{f.caseOf([]token{only}, Loose)}
}

func oneWord(raw string) (text string, isWord bool) {
	text = strings.Trim(strings.TrimSpace(raw), "`")
	return text, text != "" &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || closingQuotes(r) != "" })
}

// ReadAnswer reads a text that is one value of a type. A string needs no quotes, and a list no brackets.
func ReadAnswer(raw string, t signature.Type) (signature.Value, error) {
	if text, isWord := oneWord(raw); isWord && t == signature.One(signature.Text) {
		return signature.Of(text), nil
	}
	for _, text := range []string{raw, "[" + raw + "]"} {
		if all, _ := cut(strings.TrimSpace(text)); len(all) == 1 && all[0].kind == value {
			if answer, fits := all[0].as(t); fits {
				return answer, nil
			}
		}
	}
	return "", &games.InputError{Kind: AnswerType, Allowed: t.Java()}
}
