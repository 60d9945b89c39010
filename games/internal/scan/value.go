package scan

import "strings"

// group is the inside of a pair of brackets, or the whole text.
type group struct {
	outer    *group
	function string // that the brackets call
	role     Role   // from the name that they are assigned to
	result   string // the variable that takes the result of the call
	inputs   int    // how many of its own values are inputs
	end      int    // where the closing bracket stands, or 0
}

// value is a number, list or literal, with all that hints at its role.
// A variable counts as its value where it is passed or compared, and as a word if that is unknown.
type value struct {
	token
	name     string
	assigned bool // by = or :
	role     Role
	side     side
	group    *group
	header   *header

	gap                  gap // since the value before
	words                int // in the gap, apart from the name
	compared             bool
	computed             bool // it is part of a sum or product
	counts               bool // a counting word is attached, as in 2번
	startsLine, endsLine bool

	source   int  // the index of the value, which for a variable is that of its declaration
	isResult bool // a variable that holds the solution's answer to source
	used     bool
}

// follows reports whether only separators and the allowed things lie between the value and the one before it.
func (v *value) follows(allowed gap) bool {
	return v.words == 0 && !v.gap.has((gapComment|gapArrow|gapEquals|gapSign|gapOpen|gapClose|gapLine)&^allowed)
}

func (v *value) isSpareNumber() bool { return !v.used && v.kind == numberToken && v.role == Unnamed }

type valueReader struct {
	Text
	tokens    tokens
	shape     *Shape
	values    []value
	group     *group
	header    *header
	gap       gap
	words     int
	prose     bool // some word is neither a name nor a column
	variables map[string]value
	changed   map[string]bool
	names     []int // of the values still to come in "n, info = 5, […]"
}

// usualValues is a number, a list and an answer.
const usualValues = 3

func (t Text) values(ts tokens, shape *Shape) *valueReader {
	r := &valueReader{Text: t, tokens: ts, shape: shape, group: &group{}, changed: t.changedNames(ts)}
	r.values, r.variables = make([]value, 0, min(len(ts)-1, usualValues)), map[string]value{}
	for i := 0; i < len(ts); i++ {
		if found, end := r.headerAt(i); found != nil {
			r.header, r.words, r.gap = found, 0, gapLine
			ts, i = ts[end:], -1 // so that no column is taken for a name
			r.tokens = ts
			continue
		}
		r.read(i)
	}
	return r
}

func (r *valueReader) read(i int) {
	next := &r.tokens[i]
	r.gap |= next.before
	switch next.kind {
	case numberToken, listToken, literalToken:
		r.add(i, value{token: *next, source: len(r.values)})
	case wordToken:
		r.word(i)
	case openToken:
		r.open(i)
	case closeToken:
		r.gap |= gapClose
		if r.group.outer != nil && !next.unmatched {
			r.group.end, r.group = next.Pos, r.group.outer
		}
	case assignToken:
		if r.tokens.at(i-1).kind != wordToken {
			r.gap |= gapArrow
		}
	case equalsToken:
		r.gap |= gapEquals
	case arrowToken:
		r.gap |= gapArrow
	case signToken:
		r.gap |= gapSign
	}
}

func (r *valueReader) open(i int) {
	inner := &group{outer: r.group, function: r.tokens[i].word}
	if name, assigned := r.tokens.nameOf(i, r.shape); assigned && !r.changed[r.tokens[name].word] {
		inner.role = r.shape.roleOf(r.tokens[name].word)
	}
	if isSolver(inner.function) {
		// "actual = new Solution().solution(" has a few tokens between the variable and the call.
		const limit = 8
		for k := i - 1; k >= max(i-limit, 1) && !r.tokens[k].isValue() &&
			!r.tokens[k+1].before.has(gapLine|gapSemicolon|gapComma); k-- {
			if r.tokens[k].kind == assignToken {
				name, _ := r.tokens.nameOf(k+1, r.shape)
				inner.result = r.tokens.at(name).word
				break
			}
		}
	}
	r.gap, r.group = r.gap|gapOpen, inner
}

func (r *valueReader) word(i int) {
	word, own, before, after := r.tokens[i].word, &r.tokens[i], r.tokens.at(i-1), r.tokens.at(i+1)
	isArgument := (before.is(openToken, assignToken) || own.before.has(gapComma) || before.word == "mut") &&
		(after.kind == closeToken || after.before.has(gapComma)) && r.At(own.End) != '[' && !own.before.has(gapQuote)
	known, isKnown := r.variables[word]
	function := r.group.function
	isCompared := before.kind == equalsToken || isMatcher(before.word) && before.kind == wordToken ||
		after.kind == equalsToken || isMatcher(after.word)
	switch {
	case isKnown && (isArgument && (isSolver(function) || isTestHelper(function) || r.isCallOfVariables(i)) ||
		isCompared && (known.isResult || known.role != Values && known.role != Amount)):
		known.before, known.remark, known.used = own.before, false, false
		r.add(i, known)
	case isArgument && isSolver(function):
		r.add(i, value{token: *own, source: len(r.values)})
	case word == "to" && before.kind == numberToken && after.kind == listToken && r.group.outer != nil:
		r.gap |= gapComma // Kotlin's pair
	case isMatcher(word):
		r.gap |= gapEquals
	case !isTypeWord(word):
		r.words++
	}
}

// isCallOfVariables recognises f(coin, cards), whatever f is called.
func (r *valueReader) isCallOfVariables(i int) bool {
	if r.tokens.at(i-1).kind != openToken {
		i--
	}
	amount, list := r.variables[r.tokens.at(i).word], r.variables[r.tokens.at(i+1).word]
	return r.tokens.at(i-1).kind == openToken && r.tokens.at(i+2).kind == closeToken &&
		amount.kind == numberToken && !r.changed[amount.name] && list.kind == listToken && amount.role <= Amount
}

func (r *valueReader) add(i int, v value) {
	v.group, v.header, v.gap, v.words = r.group, r.header, r.gap, r.words
	after := r.tokens.at(i + 1)
	v.compared = after.kind == equalsToken
	v.counts = after.kind == wordToken && after.Pos == v.End && !isUnit(after.word) && !isParticle(after.word)
	v.startsLine, v.endsLine = r.tokens[i].before.has(gapLine), after.before.has(gapLine) || after.kind == endToken
	v.computed = v.computed || r.isOperand(i, -1) || r.isOperand(i, +1)
	if v.source != len(r.values) {
		v.name, v.assigned, v.role = "", false, Unnamed // a variable gets its role from its use, not its name
	}
	r.name(i, &v)
	v.side = noSide
	if v.source == len(r.values) && (v.role == Unnamed || v.role >= Answer) {
		v.side = r.tokens.sideAt(i)
	}
	if (v.kind == listToken || v.kind == literalToken) && r.group.result != "" {
		result := v
		result.isResult = true
		r.variables[r.group.result] = result
	}
	r.prose = r.prose || v.words > 0
	r.gap, r.words = 0, 0
	wantsNumber := v.role == Amount || v.role == Answer && r.shape.IsAnswer == nil
	if !wantsNumber || v.kind != listToken || v.fault != nil || !v.assigned {
		r.values = append(r.values, v)
		return
	}
	for _, number := range v.list { // coins = [4, 3, 2], beside a list of decks
		one := v
		one.kind, one.Number, one.source = numberToken, number, len(r.values)
		r.values, v.gap, v.words = append(r.values, one), gapComma, 0
	}
}

// isOperand reports whether arithmetic joins the value at i to what lies on one side of it.
func (r *valueReader) isOperand(i, side int) bool {
	sign, other := r.tokens.at(i+side), r.tokens.at(i+2*side)
	gaps := r.tokens.at(i+max(side, 0)).before | r.tokens.at(i+max(2*side, side)).before
	if sign.kind != signToken || sign.End > sign.Pos+1 || gaps != 0 {
		return false
	}
	switch mark := r.Text[sign.Pos]; {
	case strings.ContainsRune("^¹²³×", mark):
		return true
	case !strings.ContainsRune("+-*/%", mark):
		return false
	case mark == '-' && (other.kind == listToken || r.tokens[i].kind == listToken):
		return false // a dash
	}
	return other.is(numberToken, listToken) ||
		other.kind == wordToken && (r.group.function != "" || side < 0 && other.End == sign.Pos)
}
