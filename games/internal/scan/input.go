package scan

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/games"
)

// rawCase is a value that is an input, with the values that belong to it.
type rawCase struct {
	first, at      int // the indexes of its first value, and of the list or literal
	before         []*value
	amount, size   *value
	after          *value // an unnamed number behind an input that has no amount
	answer, judged *value
	fault          *games.InputError
}

func (c *rawCase) hasAmount() bool { return c.amount != nil || len(c.before) > 0 }

// offer makes v the case's amount or answer, unless it has one.
func (c *rawCase) offer(role Role, v *value) {
	if role == Amount && !c.hasAmount() {
		c.amount = take(v)
	} else if role == Answer && c.answer == nil {
		c.answer = take(v)
	}
}

// finder sorts the values of one text into cases.
type finder struct {
	Text
	shape  *Shape
	values []value
	cases  []*rawCase
}

// at returns the value at i, or outside the slice a dummy that no rule accepts.
func (f *finder) at(i int) *value {
	if i < 0 || i >= len(f.values) {
		return &value{used: true, gap: gapLine, group: &group{}}
	}
	return &f.values[i]
}

func (f *finder) lastCase() *rawCase {
	if len(f.cases) == 0 {
		return nil
	}
	return f.cases[len(f.cases)-1]
}

func (f *finder) findInputs() {
	f.orderTuples()
	for i := range f.values {
		switch v := &f.values[i]; {
		case v.used:
		case v.kind == literalToken && (v.sure || isSolver(v.group.function)):
			f.addCase(i, i)
		case v.kind == numberToken && f.shape.Literal == nil && v.source == i:
			f.addComputedCall(i)
		case v.kind == listToken && f.shape.Literal == nil && v.role < Answer:
			if first := f.leadingNumbers(i); !f.isExpected(i, first) && f.isInput(i, first) {
				f.addCase(first, i)
			}
		}
	}
}

func (f *finder) addCase(first, at int) {
	c := &rawCase{first: first, at: at}
	for i := first; i < at; i++ {
		c.before, f.values[i].used = append(c.before, &f.values[i]), true
	}
	f.values[at].used = true
	f.values[at].group.inputs++
	f.cases = append(f.cases, c)
}

// isInput reports whether the list at i looks like an input, or stands where only an input would.
func (f *finder) isInput(i, first int) bool {
	v := &f.values[i]
	isCalled := v.group.function != "" && !isTestHelper(v.group.function)
	return v.isResult || isSolver(v.group.function) || f.shape.Resembles(v.list, v.bare) ||
		v.role == Values && (v.assigned && len(v.list) > 2 || len(v.list) >= shortestBare) && !v.computed ||
		v.header != nil && !v.bare && len(v.list) > 1 && v.gap.has(gapCell|gapLine) && v.words == 0 ||
		first < i && len(v.list) > 2 && (!isCalled || f.values[first].Value > 0) &&
			(len(v.list) >= shortestBare || f.values[first].words == 0)
}

// leadingNumbers returns the index of the first unnamed number that stands right before the list at i, or i.
func (f *finder) leadingNumbers(i int) int {
	list, previous := &f.values[i], f.lastCase()
	startsStatement := list.assigned && list.gap.has(gapLine|gapSemicolon) && list.role != Values
	if list.header.offset(Amount) != 0 || list.isResult || startsStatement {
		return i // its number is in a column, in the call that gave the result, or not in this statement
	}
	first := i
	for ; ; first-- {
		next, v := &f.values[first], f.at(first-1)
		allowed := gapArrow | gapLine
		if previous == nil || next.gap.has(gapLine) {
			allowed |= gapComment
		}
		crossesLine := next.gap.has(gapLine) && list.group.outer == nil
		isNamed := v.role != Unnamed || previous != nil && v.isSided() ||
			v.assigned && next.assigned && !isSolver(v.group.function)
		isAnswer := v.remark && v.commented != list.commented ||
			previous != nil && (v.remark && !v.startsLine || v.Value == -1 || v.gap.has(gapEquals) && v.words == 0)
		if previous != nil && previous.at == first-2 && !previous.hasAmount() &&
			v.before.has(gapComment) && !v.startsLine && v.kind == numberToken {
			v.remark, isAnswer = true, true // "[…], // 5 […], // 2" lost its line breaks
		}
		if v.kind != numberToken || v.used || v.hashed || v.group != list.group || !next.follows(allowed) ||
			isNamed || isAnswer || crossesLine && first < i && !list.gap.has(gapLine) {
			break
		}
	}
	head := &f.values[first]
	if list.gap.has(gapLine) && list.group.outer == nil && head.name == "" && (first > 0 || head.words > 0) {
		for first < i && !f.values[first].startsLine { // those end an earlier line
			first++
		}
	}
	if previous != nil && f.areContiguous(previous.at, first) {
		// Rows run together, so the first numbers here may end the row before: take as many as that row began with.
		first = max(first, i-max(len(previous.before), 1))
	}
	return first
}

// areContiguous reports whether nothing but other values and separators lies between two values.
func (f *finder) areContiguous(from, to int) bool {
	const limit = 3
	return to-from <= limit && !slices.ContainsFunc(f.values[from+1:to+1], func(v value) bool {
		return !v.follows(gapArrow|gapEquals|gapComment|gapLine) || v.gap.has(gapLine) && !f.values[to].startsLine
	}) && (!f.values[to].startsLine || f.at(to+1).startsLine)
}

// isExpected reports whether the list at i is an answer, in a game whose answers look like its inputs.
func (f *finder) isExpected(i, first int) bool {
	v, before, next := &f.values[i], f.at(i-1), f.at(i+1)
	if f.shape.IsAnswer == nil || v.isResult || v.role == Values || isSolver(v.group.function) || first < i {
		return false
	}
	if v.isSided() {
		return true
	}
	previous := f.lastCase()
	for _, role := range [...]Role{Answer, judged} {
		if v.header.offset(role) > 0 && previous != nil && f.column(previous.at, role) == v {
			return true
		}
	}
	for _, role := range [...]Role{Answer, judged} {
		if v.header.offset(role) < 0 {
			return f.column(i, role) == nil || !f.isAnswerShaped(f.column(i, role))
		}
	}
	isComparedToCall := v.compared && (next.words > 0 || !f.isAnswerShaped(next) || isSolver(next.group.function))
	isComparedWith := v.gap.has(gapEquals) && v.words == 0 && (i > 0 || !v.gap.has(gapArrow)) && !v.assigned
	if isAssertion(v.group.function) || isComparedToCall || isComparedWith ||
		isSolver(next.group.function) && next.group.outer == v.group && v.group.function != "" {
		return true
	}
	if v.assigned {
		return false
	}
	if i == 0 && next.role == Values && next.kind == listToken && next.follows(0) {
		v.role, v.assigned = Answer, true // since the input is the one with the name
		return true
	}
	if v.remark && len(f.cases) == 0 && (isSolver(next.group.function) || next.kind == numberToken && !next.remark) {
		return true // a comment above its case
	}
	if v.remark && before.remark && !before.used && before.kind == v.kind && len(f.cases) > 1 {
		return true // the output of several calls
	}
	afterCall := isSolver(before.group.function)
	if !afterCall && (previous == nil || previous.at != i-1) {
		return false
	}
	switch {
	case afterCall && v.gap.has(gapEquals) && !v.gap.has(gapSemicolon|gapLine) && v.words <= nearWords:
		return true // whatever the rest of the matcher is called
	case v.remark && (!v.startsLine || afterCall || !before.remark):
		return v.words <= nearWords
	case !v.follows(gapArrow | gapClose | gapLine):
		return false
	case afterCall, v.gap.has(gapArrow),
		(previous.hasAmount() || before.name != "" && before.role == Values) && v.group.role != Values:
		return true
	case v.gap.has(gapLine), v.group.role == Values:
		return false
	case v.gap.has(gapCell | gapClose):
		return true
	}
	// Two lists side by side are an input and its answer; more are a list of inputs.
	isRun := func(one, other *value) bool {
		return one.kind == listToken && other.kind == listToken && one.group == other.group && other.follows(0)
	}
	return !isRun(f.at(i-2), before) && !isRun(v, next) && (v.group.outer == nil || total(v.list) == total(before.list))
}

func total(numbers []Number) (sum int) {
	for _, number := range numbers {
		sum += number.Value
	}
	return sum
}

// column returns the value that the header gives a role in the row of the input at i, or nil.
func (f *finder) column(i int, role Role) *value {
	offset := f.values[i].header.offset(role)
	for k := min(i, i+offset) + 1; k <= max(i, i+offset); k++ {
		if !f.at(k).follows(0) {
			return nil
		}
	}
	if v := f.at(i + offset); offset != 0 && !v.used && (role == Answer || role == judged || v.kind == numberToken) {
		return v
	}
	return nil
}

// suffix returns the digits that end a name, such as the 2 of coin2.
func suffix(name string) string { return name[len(strings.TrimRight(name, digits)):] }

// sameSuffix reports false for names such as coin1 and cards2.
func sameSuffix(one, other *value) bool {
	return suffix(one.name) == suffix(other.name) || suffix(one.name) == "" || suffix(other.name) == ""
}
