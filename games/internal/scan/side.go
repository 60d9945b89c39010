package scan

import "strings"

// side is whose answer the words around a value make it. Of two that differ, the higher is the writer's.
type side int8

const (
	noSide side = iota
	expectedSide
	eitherSide // "result" is expected beside "got", and got beside "expected"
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
	case "got", "get", "received", "output", "returned", "returns", "prints", "gives", "출력", "실제":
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

// sideOfPhrase lets the word before have its say, as in "expected output", "my answer" and "but was".
func sideOfPhrase(before, word string) side {
	own := sideOf(word)
	if isPossessive(before) && own != noSide || before == "but" && word == "was" {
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
