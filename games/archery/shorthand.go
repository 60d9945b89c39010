package archery

import (
	"slices"
	"strings"
	"unicode"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/scan"
)

// TenOrTwo is a run of rings, Text, that gives Got arrows with each 10 as a ring,
// and Want only with a 10 as rings 1 and 0.
const TenOrTwo games.Kind = "archery.ten_or_two"

const timesSigns = "xX×*ｘＸ＊"

// shorthand is a typed volley in which some number is not simply the ring of one arrow.
type shorthand struct {
	text  scan.Text
	terms []term
}

// term is a ring, a ring with its count, or a run of rings.
type term struct {
	scan.Number
	count      *scan.Number
	onlyDigits bool // it has no sign, suffix or separator
}

func (t term) isRun() bool {
	return t.count == nil && t.onlyDigits && (t.Value >= Rings || t.End-t.Pos > 2)
}

func findShorthand(input string) (short shorthand, found bool) {
	typed := []rune(input)
	blanked := withoutTimesSigns(typed)
	text, numbers, err := scan.Numbers(string(blanked))
	if err != nil {
		return shorthand{}, false
	}
	short.text = text
	for i, number := range numbers {
		if i == 0 || slices.Equal(typed[numbers[i-1].End:number.Pos], blanked[numbers[i-1].End:number.Pos]) {
			onlyDigits := text.Skip(number.Pos, "0123456789") >= number.End
			short.terms = append(short.terms, term{Number: number, onlyDigits: onlyDigits})
			continue
		}
		last := &short.terms[len(short.terms)-1]
		if last.count != nil {
			return shorthand{}, false
		}
		last.count = &number
	}
	return short, slices.ContainsFunc(short.terms, func(t term) bool { return t.count != nil || t.isRun() })
}

// withoutTimesSigns blanks each sign that stands between two numbers, so that every rune keeps its position.
func withoutTimesSigns(typed scan.Text) []rune {
	blanked := slices.Clone(typed)
	for i, r := range typed {
		if !unicode.IsDigit(r) {
			continue
		}
		sign := typed.Skip(i+1, " ")
		if strings.ContainsRune(timesSigns, typed.At(sign)) && unicode.IsDigit(typed.At(typed.Skip(sign+1, " "))) {
			blanked[sign] = ' '
		}
	}
	return blanked
}

func (s shorthand) volley(arrows int) (v Volley, err error) {
	for _, t := range s.terms {
		switch {
		case t.isRun():
			for _, ring := range s.ringsOfRun(t) {
				v[Value(ring)]++
			}
		case s.text.NoneNegative(t.Number) != nil || t.Value >= Rings:
			return Volley{}, s.text.Reject(BadRing, t.Number, t.Value, Rings-1)
		case t.count == nil:
			v[Value(t.Value)]++
		case t.count.Value > MaxArrows:
			return Volley{}, s.text.Reject(TooMany, *t.count, t.count.Value, MaxArrows)
		default:
			v[Value(t.Value)] += t.count.Value
		}
	}
	if v.Arrows() != arrows {
		return Volley{}, s.miscount(v.Arrows(), arrows)
	}
	return v, nil
}

// ringsOfRun takes every 10 for ring 10.
func (s shorthand) ringsOfRun(run term) (rings []int) {
	for i := run.Pos; i < run.End; i++ {
		ring := int(s.text[i] - '0')
		if s.text.Has(i, "10") {
			ring = 10
			i++
		}
		rings = append(rings, ring)
	}
	return rings
}

// miscount explains the wrong number of arrows. Splitting a 10 might make up the number, but
// whoever types 10987 for five arrows has more likely miscounted than aimed at rings 1 and 0.
func (s shorthand) miscount(got, want int) error {
	tens := 0
	for _, t := range s.terms {
		if !t.isRun() {
			continue
		}
		if t.End-t.Pos == 2 { // a lone 11 is more likely a typo than a run
			return s.text.Reject(BadRing, t.Number, t.Value, Rings-1)
		}
		tens += strings.Count(string(s.text[t.Pos:t.End]), "10")
		if got < want && got+tens >= want {
			return s.text.Reject(TenOrTwo, t.Number, got, want)
		}
	}
	if got < want {
		return s.text.Missing(ArrowCount, got, want)
	}
	return s.text.Reject(ArrowCount, s.terms[len(s.terms)-1].Number, got, want)
}
