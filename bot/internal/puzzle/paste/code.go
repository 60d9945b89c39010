package paste

import (
	"slices"
	"strings"
)

// assignment reads "name = value" at i, where a type may stand before the =. It returns the value's index, or -1.
func (ts tokens) assignment(i int) int {
	if ts.at(i).kind != word || !ts.at(i+1).isAssignment() {
		return -1
	}
	at := i + 2
	if ts.at(i+1).is(":") && ts.at(at).kind != value { // as in "board: Array<IntArray> ="
		const longestType = 12
		for at < i+longestType && ts.at(at).kind != value && ts.at(at).kind != lineEnd && !ts.at(at).is(",") {
			at++
		}
		if !ts.at(at - 1).is("=") {
			return -1
		}
	}
	at = ts.skip(at, func(t token) bool { return t.kind == lineEnd || t.is("\t") })
	if ts.at(at+1).is(",") && ts.at(at+2).kind == value && ts.at(at+2).pos == ts.at(at).end+1 {
		return -1 // as in "n = 437,674"
	}
	if ts.at(at).kind != value {
		return -1
	}
	return at
}

// byName collects assignments to the parameters, and has a case each time that it has them all.
// Those that are commented out make cases of their own.
func (f finder) byName() (cases []Case) {
	gathered := map[bool][]token{false: make([]token, len(f.Params)), true: make([]token, len(f.Params))}
	for i, next := range f.tokens {
		at := max(f.assignment(i), f.keyed(i))
		if at < 0 || f.param(f.nameAt(i)) < 0 {
			continue
		}
		values := gathered[next.isCommented]
		values[f.param(f.nameAt(i))] = f.tokens[at]
		if !slices.ContainsFunc(values, func(t token) bool { return t.kind != value }) {
			cases = append(cases, f.caseOf(values, Named))
			f.readVerdict(&cases[len(cases)-1], at+1)
			clear(values)
		}
	}
	return cases
}

// keyed is assignment for a name in quotes, as JSON has it.
func (ts tokens) keyed(i int) int {
	if ts.at(i).kind == value && ts.at(i+1).is(":") && ts.at(i+2).kind == value {
		return i + 2
	}
	return -1
}

func (ts tokens) nameAt(i int) token {
	if ts.at(i+1).is(":") && len(ts[i].value) <= longestOpening {
		if name, isText := ts[i].value.Text(); isText {
			return token{kind: word, name: plainName(name)}
		}
	}
	return ts[i]
}

// calls finds each solution(…) whose arguments are all literals, or variables that were last given one.
func (f finder) calls() (cases []Case) {
	live := map[string]token{}
	latest := map[string]token{}
	for i, next := range f.tokens {
		if at := f.assignment(i); at >= 0 || next.kind == word && f.at(i+1).is("=") {
			latest[next.text] = f.at(at)
			if !next.isCommented {
				live[next.text] = f.at(at)
			}
		}
		if !f.isCall(i) || len(cases) > MostCases {
			continue
		}
		variables := live
		if next.isCommented {
			variables = latest
		}
		if values, evidence, end := f.arguments(i+2, variables); values != nil {
			c := f.caseOf(values, evidence)
			c.Pos = next.pos
			c.End = f.at(end).end
			c.Answer = f.asserted(i, end)
			c.IsCalled = true
			cases = append(cases, c)
		}
	}
	return cases
}

func isSolver(t token) bool {
	return t.kind == word && (strings.HasPrefix(t.text, "solution") || t.is("solve") || t.is("sol"))
}

// arguments reads on from a call's opening bracket, and returns the index of its closing one.
func (f finder) arguments(i int, variables map[string]token) (values []token, evidence Evidence, end int) {
	isBreak := func(t token) bool { return t.kind == lineEnd || t.is("\t") }
	labelled := map[int]token{}
	named := 0
	for i = f.skip(i, isBreak); !f.at(i).is(")"); i = f.skip(i, isBreak) {
		label := -1
		if f.at(i + 1).isAssignment() {
			label = f.param(f.at(i))
			i += 2
		}
		next := f.at(i)
		if label >= 0 || f.param(next) == len(values) {
			named++
		}
		if next.kind == word {
			next = variables[next.text]
		}
		i = f.skip(i+1, isBreak)
		if next.kind != value || !f.at(i).is(",") && !f.at(i).is(")") {
			return nil, Stray, i
		}
		if label >= 0 {
			labelled[label] = next
		}
		values = append(values, next)
		if f.at(i).is(",") {
			i++
		}
	}
	for param, next := range labelled {
		if param < len(values) {
			values[param] = next
		}
	}
	if named == len(f.Params) {
		return values, Named, i
	}
	return values, Shaped, i
}

// asserted returns the text of the value that the call from start to end is said to equal, or "".
func (f finder) asserted(start, end int) string {
	for f.at(start - 1).is(".") { // as in "new Solution().solution"
		start -= 2
		if f.at(start).is(")") {
			start -= 2
		}
		if f.at(start - 1).is("new") {
			start--
		}
	}
	for i := start - 1; f.at(i).kind != lineEnd && !f.at(i).is(";") && i > start-8; i-- {
		if text := f.at(i).text; text == "!" || f.at(i).value == "false" && f.at(i+1).is("(") ||
			strings.Contains(text, "not") || strings.Contains(text, "false") {
			return ""
		}
	}
	isEquals := func(i int) bool { return f.at(i).is("==") || f.at(i).is("===") }
	compares := func(i int) bool {
		name := f.at(i).text
		return f.at(i+1).is("(") && !strings.Contains(name, "not") && !strings.Contains(name, "than") &&
			(strings.Contains(name, "equal") || strings.HasSuffix(name, "_eq") || name == "tobe")
	}
	expected := token{}
	switch {
	case isEquals(end + 1):
		expected = f.at(end + 2)
	case isEquals(start - 1):
		expected = f.at(start - 2)
	case compares(start-2) && f.at(end+1).is(","):
		expected = f.at(end + 2)
	case compares(start-4) && f.at(start-1).is(","):
		expected = f.at(start - 2)
	case f.at(end+1).is(")") && f.at(end+2).is(".") && compares(end+3) && f.at(end+6).is(")"):
		expected = f.at(end + 5)
	}
	return string(expected.value)
}

// isCall reports whether solution( stands at i, other than as Python's or JavaScript's definition of it.
func (ts tokens) isCall(i int) bool {
	return isSolver(ts.at(i)) && ts.at(i+1).is("(") && !ts.at(i-1).is("def") && !ts.at(i-1).is("function")
}

// declares reports whether the solution( at i defines a function whose parameters have the signature's names.
func (f finder) declares(i int) bool {
	const longestHead = 60
	open := f.tokens[:min(i+longestHead, len(f.tokens))].skip(i, func(t token) bool { return !t.is("(") })
	isAssigned := f.at(i+1).is("=") && open <= i+len("= function")
	before := f.at(i - 1)
	isTyped := before.kind == word && !before.is("return") && !before.is("assert") || before.is(">")
	if !f.at(i).is("solution") || !isAssigned && (!isTyped || open != i+1) {
		return false
	}
	var named []int
	depth := 0
	for k := open + 1; k < min(open+longestHead, len(f.tokens)) && !f.at(k).is(")"); k++ {
		switch next := f.at(k); {
		case next.is("<"), next.is("["):
			depth++
		case next.is(">"), next.is("]"):
			depth--
		case next.is(",") && depth == 0 && len(named) == len(f.Params):
			return false
		case f.param(next) == len(named):
			named = append(named, k)
		}
	}
	return len(named) == len(f.Params)
}
