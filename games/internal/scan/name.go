package scan

import (
	"cmp"
	"slices"
	"strings"
)

// nameOf returns the index of the word that names what stands at i, or -1. Any word can be
// assigned to, but without an = or : only one that has a role counts: "coin 4", "동전이 4개".
func (ts tokens) nameOf(i int, shape *Shape) (name int, assigned bool) {
	name = i - 1
	if ts.at(name).kind == assignToken {
		name--
		// A type may stand in between: "info: IntArray =", "var n int =".
		if isTypeWord(ts.at(name).word) && (ts.at(name-1).kind == assignToken || ts.at(name-2).word == "var") {
			name--
		}
		if ts.at(name).kind == assignToken {
			name--
		}
		if ts.at(name).kind != wordToken {
			return -1, false
		}
		if !isLink(ts[name].word) {
			return name, true
		}
	}
	const links = 3
	for name >= i-links && (ts.at(name).kind == arrowToken || ts.at(name).kind == wordToken && isLink(ts[name].word)) {
		name--
	}
	role := shape.roleOf(ts.at(name).word)
	isCutOff := ts.at(name+1).before.has(gapComma|gapSemicolon|gapComment) && ts.at(name+1).kind != endToken
	if ts.at(name).kind != wordToken || isCutOff || role == Unnamed || role == Amount && ts.isPluralUnit(name) {
		return -1, false
	}
	return name, false
}

// isPluralUnit recognises the word in "4 coins 3 6 7…", which belongs to the number before it.
func (ts tokens) isPluralUnit(i int) bool {
	return strings.HasSuffix(ts.at(i).word, "s") && ts[i].before == 0 &&
		ts.at(i-1).kind == numberToken && ts.at(i-2).kind != wordToken
}

// namesOf returns the index of the first name in "n, info = 5, […]", whose first value is at i and last name at last.
func (ts tokens) namesOf(i, last int) (first int) {
	first = last
	for next := i + 1; ts.at(first-1).kind == wordToken && ts[first].before == gapComma &&
		ts.at(next).isValue() && ts[next].before.has(gapComma); next++ {
		first--
	}
	return first
}

// unitAfter returns the role of a word that follows its number, as in "4 coins" and "4개의 동전".
func (ts tokens) unitAfter(i int, shape *Shape) Role {
	i++
	if ts.at(i).word == "개의" || ts.at(i).word == "발의" {
		i++
	}
	unit, next := ts.at(i), ts.at(i+1)
	if unit.kind == wordToken && unit.before == 0 && len(unit.word) > 1 && shape.roleOf(unit.word) == Amount &&
		next.kind != assignToken && (next.kind != numberToken || ts.isPluralUnit(i)) {
		return Amount
	}
	return Unnamed
}

// changedNames lists the variables that the code changes or returns. A solution's "answer = 1" is no pasted answer.
func (t Text) changedNames(ts tokens) map[string]bool {
	changed := map[string]bool{}
	for i := range ts {
		if ts[i].kind != wordToken {
			continue
		}
		next := ts.at(i + 1)
		isChanged := next.kind == signToken && next.End-next.Pos == 2 && !strings.ContainsRune("<!>", t[next.Pos]) ||
			next.kind == assignToken && t.At(ts[i].End) == '[' && !isTypeWord(ts.at(i-1).word)
		if isChanged || ts.at(i-1).word == "return" && ts[i].before == 0 {
			changed[ts[i].word] = true
		}
	}
	return changed
}

// name gives the value at i its name and role.
func (r *valueReader) name(i int, v *value) {
	name, assigned := r.tokens.nameOf(i, r.shape)
	if len(r.names) > 0 {
		name, assigned, r.names = r.names[0], true, r.names[1:]
	} else if name >= 0 {
		first := name
		if assigned {
			first = r.tokens.namesOf(i, name)
		}
		for k := first; k < i; k++ {
			if r.tokens[k].kind == wordToken && !isTypeWord(r.tokens[k].word) && !isMatcher(r.tokens[k].word) {
				v.words = max(v.words-1, 0)
			}
			if k > first && k <= name {
				r.names = append(r.names, k)
			}
		}
		name = first
	}
	switch {
	case name >= 0:
		v.name, v.assigned, v.role = r.tokens[name].word, assigned, r.shape.roleOf(r.tokens[name].word)
		isBlank := !slices.ContainsFunc(v.list, func(n Number) bool { return n.Value != 0 }) && v.Value == 0
		isDeclared := assigned && v.kind != literalToken && r.Text[r.tokens.at(i-1).Pos] == '=' && !v.remark
		if v.role == Answer && isDeclared && (r.changed[v.name] || isBlank && !strings.HasPrefix(v.name, "exp")) {
			v.used = true
		}
		if v.role == Answer && !assigned && len(v.list) == 2 && r.At(v.Pos) == '(' && r.tokens[name].End == v.Pos {
			v.used = true // "ryan(11, 0)" declares 11 zeros
		}
		if (assigned || r.At(v.Pos) == '{') && v.kind != wordToken && v.source == len(r.values) && !v.remark {
			r.variables[v.name] = *v
		}
	case r.group.role != Unnamed:
		v.role = r.group.role
	}
	if v.kind == numberToken && (v.role == Unnamed || v.role == Values) {
		v.role = r.tokens.unitAfter(i, r.shape) // or none: "input: 4, […]" names the whole case
	}
	if v.kind == literalToken {
		v.role = Unnamed
	}
}

// mergeVariables makes one case of a variable's declaration and its uses, apart from uses with another amount.
func (f *finder) mergeVariables() {
	declared, answers := map[int]*rawCase{}, map[int]bool{}
	for _, c := range f.cases {
		if c.answer != nil {
			answers[c.answer.source] = true
		}
	}
	amountOf := func(c *rawCase) *value {
		if len(c.before) > 0 {
			return c.before[0]
		}
		return c.amount
	}
	var merged []*rawCase
	called := map[*rawCase]bool{}
	for _, c := range f.cases {
		source := f.values[c.at].source
		first := declared[source]
		switch {
		case source == c.at && answers[source]:
			continue
		case first == nil, called[first] && c.hasAmount() && amountOf(c).Value != amountOf(first).Value:
			merged, declared[source], called[c] = append(merged, c), c, source != c.at && c.hasAmount()
			continue
		case c.hasAmount():
			first.before, first.amount, first.after, first.fault, called[first] = c.before, c.amount, nil, nil, true
		}
		first.answer, first.judged = cmp.Or(c.answer, first.answer), cmp.Or(c.judged, first.judged)
	}
	f.cases = merged
}
