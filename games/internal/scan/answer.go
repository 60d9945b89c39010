package scan

import "github.com/starshot/starshot/games"

func (f *finder) isAnswerShaped(v *value) bool {
	switch {
	case v.computed, v.counts, v.isResult, v.kind != numberToken && v.kind != listToken:
		return false
	case f.shape.IsAnswer == nil:
		return v.kind == numberToken && (v.fault == nil || v.role >= Answer || v.fault.Kind == games.NotWhole && !v.remark)
	case v.kind == numberToken:
		return f.shape.IsAnswer([]Number{v.Number})
	}
	return v.role >= Answer || f.shape.IsAnswer(v.list)
}

// findAnswers attaches an answer only where its place leaves no doubt: one that is missed is merely not checked.
func (f *finder) findAnswers() {
	if len(f.sites) == 0 {
		return
	}
	f.takeComparisons()
	for _, s := range f.sites {
		if s.answer != nil {
			continue
		}
		if v := f.column(s.at, Answer); v != nil && f.isAnswerShaped(v) {
			s.answer = take(v)
		} else {
			s.answer = take(f.assertedBefore(s))
		}
		s.judged = take(f.column(s.at, judged))
	}
	answerOf := func(s *site) **value { return &s.answer }
	f.fillFromBrackets(Answer, answerOf)
	f.fillInParallel(Answer, answerOf)

	// In "// 1 solution(a) // 2 solution(b)", as in "expected = 37; input = a", values come before their inputs.
	first, last := f.sites[0], f.lastSite()
	leading := f.leader(first) != nil && f.follower(last) == nil && last.answer == nil
	areAnswers := leading && f.leadersAreAnswers()
	for k, s := range f.sites {
		switch follower := f.follower(s); {
		case s.answer != nil, !leading && f.isDoubtful(k, follower):
		case !leading, follower != nil && k+1 < len(f.sites) && follower != f.leader(f.sites[k+1]):
			s.answer = take(follower)
		case f.leader(s) != nil && (areAnswers || f.leader(s).role == Answer || f.leader(s).kind == listToken):
			s.answer = take(f.leader(s))
		}
		f.takeReport(k)
	}
	f.refuseStrayNumber(last)
	f.doubtExpected()
}

// leadersAreAnswers reports whether each of several cases has a comment above it whose value does not just count them.
func (f *finder) leadersAreAnswers() bool {
	rises := true
	for k, s := range f.sites {
		leader := f.leader(s)
		if leader == nil || !leader.remark {
			return false
		}
		rises = rises && (k == 0 || leader.Value > f.leader(f.sites[k-1]).Value && leader.Value <= mostExamples)
	}
	return !rises
}

// mostExamples is past the number that anybody gives to an example.
const mostExamples = 32

// assertedBefore finds the 37 of assertEquals(37, solution(…)) and 37 == solution(…).
func (f *finder) assertedBefore(s *site) *value {
	expected, start, input := f.at(s.first-1), &f.values[s.first], &f.values[s.at]
	if expected.kind == wordToken && expected.group == input.group { // an amount whose value is unknown
		expected, start = f.at(s.first-2), expected
	}
	if expected.used || !f.isAnswerShaped(expected) || start.gap.has(gapSemicolon|gapComment) || expected.gap.has(gapEquals) && expected.group.function == "" {
		return nil
	}
	inside := input.group.isIn(expected.group) && (input.isResult || input.group != expected.group)
	compares := isAssertion(expected.group.function) || expected.name == "assert_equal" || expected.kind == listToken && expected.group.function != ""
	if inside && (expected.compared || compares && start.gap.has(gapComma)) {
		return expected
	}
	return nil
}

// leader returns the free value just before a site that could be its answer or its number in a list.
func (f *finder) leader(s *site) *value {
	i := s.first - 1
	for i >= s.first-2 && (f.at(i) == s.amount || f.at(i) == s.size) {
		i--
	}
	v, next := f.at(i), f.at(i+1)
	switch {
	case v.used, v.role == judged, !f.isAnswerShaped(v), !belong(v, &f.values[s.at]), !f.isNear(i, s.at, nearWords), next.gap.has(gapClose):
		return nil
	case v.role == Answer && v.name != "return" && (v.assigned || v.remark), v.remark, v.hashed, v.role == Unnamed && !v.assigned && next.follows(0):
		return v
	}
	return nil
}

// follower returns the free value after a site that reads as its answer.
func (f *finder) follower(s *site) *value {
	input, i := &f.values[s.at], s.at+1
	for i < len(f.values) && i <= s.at+2 && (f.at(i) == s.amount || f.at(i) == s.size || f.at(i).group == input.group && isSolver(input.group.function)) {
		i++
	}
	v := f.at(i)
	if v.used || v.role == judged || !f.isAnswerShaped(v) || !belong(v, input) || isSolver(v.group.function) {
		return nil
	}
	allowed := gapArrow | gapEquals | gapClose
	if v.gap.has(gapEquals) {
		allowed |= gapOpen | gapLine // .toEqual(…), perhaps on a line of its own
	}
	if v.startsLine && (f.at(i+1).gap.has(gapLine) && v.endsLine || v.kind == listToken) || v.gap.has(gapComma) && v.group.outer != nil {
		allowed |= gapLine
	}
	switch {
	case v.role == Answer && v.name == "return":
		if v.words == 0 && !v.gap.has(gapSemicolon|gapOpen) && (v.remark || !v.gap.has(gapLine|gapClose) || input.group.outer == nil) {
			return v
		}
	case v.role == Answer, v.remark:
		if f.isNear(s.at, i, nearWords) && (v.remark || !v.gap.has(gapOpen) || v.group.outer == input.group || !v.gap.has(gapClose)) {
			return v
		}
	case v.role == Unnamed && !v.assigned && v.follows(allowed):
		return v
	}
	return nil
}

// takeReport reads the judge's report on site k, in which prose stands between the values.
func (f *finder) takeReport(k int) {
	s := f.sites[k]
	for i, to := f.between(k + 1); i < to; i++ {
		if f.isFree(i, judged) && s.judged == nil {
			s.judged = take(&f.values[i])
		} else if f.isFree(i, Answer) && s.answer == nil && (s.judged != nil || f.at(i+1).role == judged) {
			s.answer = take(&f.values[i])
		}
	}
}

// refuseStrayNumber is for a text that ends "input 4 5": either could be the answer.
func (f *finder) refuseStrayNumber(s *site) {
	stray := f.at(len(f.values) - 1)
	if s.answer == f.at(s.at+1) && s.at+3 == len(f.values) && stray.kind == numberToken && stray.header == nil && stray.group.outer == nil &&
		stray.follows(0) && stray.endsLine && stray.name == "" && !stray.computed && !s.answer.remark && s.fault == nil {
		s.fault = f.Reject(games.Unexpected, stray.Number, 0, 0)
	}
}
