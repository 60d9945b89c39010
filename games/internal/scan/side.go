package scan

import "strings"

// side says whether a value is the expected answer or the actual one. Of two, the higher is the writer's.
type side int8

const (
	noSide side = iota
	expectedSide
	eitherSide // "result" means the expected answer beside "got", and the actual one beside "expected"
	actualSide
)

func sideOf(word string) side {
	const particles = "이가은는"
	word = strings.TrimRight(word, particles)
	switch strings.TrimSuffix(word, "값") {
	case "want", "wanted", "exp", "expect", "correct", "should", "정답", "기대", "기댓", "예상":
		return expectedSide
	case "answer", "ans", "result", "res", "답", "결과", "결괏":
		return eitherSide
	case "got", "get", "received", "output", "returned", "returns", "prints", "gives", "yours", "mine", "출력", "실제":
		return actualSide
	}
	switch {
	case strings.HasPrefix(word, "expected"):
		return expectedSide
	case strings.HasPrefix(word, "actual"):
		return actualSide
	}
	return noSide
}

// sideOfPhrase is sideOf for two words, such as "expected output", "my answer" and "but was".
func sideOfPhrase(before, word string) side {
	own, isProgram := sideOf(word), hasPrefix(word, "풀이", "코드")
	if isPossessive(before) && (own != noSide || isProgram) || before == "but" && word == "was" {
		return actualSide
	}
	if first := sideOf(before); own != noSide && (first == expectedSide || first == actualSide && own == eitherSide) {
		return first
	}
	return own
}

// sideAt reads the words that introduce the value at i, or the Korean verb that follows it.
func (ts tokens) sideAt(i int) side {
	if verb := ts.at(i + 2).word; isParticle(ts.at(i+1).word) && ts[i+1].before == 0 {
		switch {
		case hasPrefix(verb, "나와야", "출력되어야", "출력돼야"):
			return expectedSide
		case hasPrefix(verb, "나와", "나오", "나옵", "나왔", "출력"):
			return actualSide
		}
	}
	const links = 3
	for k := i - 1; k >= max(i-links, 0) && !ts[k+1].before.has(gapComma|gapSemicolon|gapComment); k-- {
		switch word := &ts[k]; {
		case word.kind == wordToken && (!isLink(word.word) || word.word == "should"):
			if word.before != 0 || ts.at(k-1).kind != wordToken {
				return sideOf(word.word)
			}
			return sideOfPhrase(ts[k-1].word, word.word)
		case word.isValue(), word.kind == openToken, word.kind == closeToken:
			return noSide
		}
	}
	return noSide
}

// isSided reports whether the words around a value say that it is somebody's answer.
func (v *value) isSided() bool { return v.side == expectedSide || v.side == actualSide }

// takeComparisons reads reports such as "expected: 37 got: 35", in which only the second is the writer's answer.
func (f *finder) takeComparisons() {
	shift := 1 // the report on case k lies before case k+1
	if from, to := f.between(0); to-from >= 2 && f.isComparison(to-2) && !f.isComparison(f.lastCase().at+1) {
		shift = 0
	}
	for k, c := range f.cases {
		inside := f.values[c.at].group
		if inside.outer != nil && f.at(c.first-2).group == inside && inside.inputs == 1 && f.isComparison(c.first-2) {
			f.takeComparison(c, c.first-2) // a record that ends with its input
			continue
		}
		from, to := f.between(k + shift)
		if shift == 0 {
			from = max(from, to-2)
		}
		for from < to && f.values[from].used {
			from++
		}
		if from+1 < to && f.isComparison(from) && f.isNear(from, c.at, nearWords) {
			f.takeComparison(c, from)
		}
	}
}

func (f *finder) takeComparison(c *rawCase, i int) {
	c.judged, c.answer = take(&f.values[i]), take(&f.values[i+1])
	if c.judged.side > c.answer.side {
		c.judged, c.answer = c.answer, c.judged
	}
}

// isComparison reports whether the value at i and the next are two sides' answers to one case.
func (f *finder) isComparison(i int) bool {
	one, other := f.at(i), f.at(i+1)
	switch {
	case one.used, other.used, !f.isAnswerShaped(one), !f.isAnswerShaped(other), other.words > nearWords:
		return false
	case one.side == noSide: // "→ 37 (got 35)"
		return other.side == actualSide && one.gap.has(gapArrow|gapEquals) && one.words == 0 &&
			!other.gap.has(gapLine|gapSemicolon)
	}
	return other.side != noSide && one.side != other.side
}

// demoteExpected stops taking expected values as the writer's answers if some actual value has no case.
func (f *finder) demoteExpected() {
	isLeftOver := false
	for i := range f.values {
		v := &f.values[i]
		isLeftOver = isLeftOver || !v.used && v.side == actualSide && (v.kind == listToken || f.isAnswerShaped(v))
	}
	for _, c := range f.cases {
		if isLeftOver && c.judged == nil && c.answer != nil && c.answer.side == expectedSide {
			c.answer, c.judged = nil, c.answer
		}
	}
}
