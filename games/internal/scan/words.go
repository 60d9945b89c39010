package scan

import (
	"cmp"
	"slices"
	"strings"
)

// Role is what a name says about its value.
type Role int

// The roles.
const (
	Unnamed Role = iota
	Amount       // the number that goes with the list: n arrows, or the coins
	Size         // the length of the list
	Values       // the list, or the literal
	Answer       // the writer's own answer
	judged       // the answer that the judge expected
)

// roleOf ignores common prefixes and suffixes, as in expectedResult, coin_list, info2, 카드가.
func (s *Shape) roleOf(word string) Role {
	if word == "" || s.Role == nil {
		return Unnamed
	}
	name := strings.ReplaceAll(strings.TrimRight(word, "0123456789_"), "_", "")
	const affixes = 4
	for range affixes {
		if role := cmp.Or(s.Role(name), commonRole(name)); role != Unnamed {
			return role
		}
		shorter := withoutAffix(name)
		if shorter == name {
			break
		}
		name = shorter
	}
	return Unnamed
}

func commonRole(name string) Role {
	switch name {
	case "input", "입력", "입력값", "매개변수":
		return Values
	case "answer", "ans", "result", "res", "ret", "output", "out", "return",
		"want", "wanted", "exp", "correct", "assertequal",
		"답", "정답", "결과", "결괏값", "결과값", "출력", "출력값", "예상", "예상값", "기대", "리턴", "리턴값", "반환값":
		return Answer
	case "기댓값", "기대값":
		return judged
	}
	if strings.HasPrefix(name, "expected") || name == "expect" {
		return Answer
	}
	return Unnamed
}

func withoutAffix(name string) string {
	for _, prefix := range []string{"test", "sample", "example", "input", "given", "expect", "correct", "num", "my"} {
		if rest, found := strings.CutPrefix(name, prefix); found && rest != "" {
			return rest
		}
	}
	for _, suffix := range []string{"list", "array", "arr", "vec", "count", "cnt", "value", "data",
		"string", "str", "case", "s", "이", "가", "은", "는", "의", "을", "를"} {
		if rest, found := strings.CutSuffix(name, suffix); found && rest != "" {
			return rest
		}
	}
	return name
}

func oneOf(words ...string) func(string) bool {
	return func(word string) bool { return slices.Contains(words, word) }
}

func hasPrefix(word string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}

func contains(word string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(word, part) })
}

var (
	isTypeSuffix = oneOf("l", "ll", "u", "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize")
	isPossessive = oneOf("my", "your", "내", "제", "나의")
	// isLink reports whether a word can stand between a name and its value, as in "the answer is 4".
	isLink = oneOf("is", "are", "be", "should", "value", "이", "가", "은", "는", "값", "값은", "값이",
		"수", "수는", "수가", "개수", "개수는", "개수가", "배열", "배열이", "배열은")
	// isParticle reports whether a Korean ending leaves the number before it as it is, unlike the 번 of "2번".
	isParticle = oneOf("이", "가", "을", "를", "와", "과", "이고", "이며", "인데", "로", "으로", "이에요", "예요")
	// isLabel reports whether the number after a word counts examples.
	isLabel = oneOf("example", "case", "test", "testcase", "예제", "테스트", "케이스", "테스트케이스")
	// mayBeLabel is isLabel for words that may also introduce an input, as in "예 4 [3,6,…]".
	mayBeLabel = oneOf("ex", "tc", "sample", "problem", "예", "예시", "문제")
)

// isTypeWord reports whether a word only declares or builds a value.
func isTypeWord(word string) bool {
	switch word {
	case "new", "std", "np", "c", "of", "from", "valueof", "aslist", "tostring",
		"let", "var", "val", "mut", "const", "final", "static", "private", "auto",
		"int", "integer", "long", "short", "number", "char", "string", "str",
		"i32", "i64", "u8", "u32", "usize", "int32", "int64",
		"vec", "vector", "array", "arrays", "intarray", "arraylist", "list", "slice", "tuple", "seq":
		return true
	}
	return strings.HasSuffix(word, "arrayof") || strings.HasSuffix(word, "listof")
}

// isConversion reports whether a method without arguments leaves its value as it is.
func isConversion(method string) bool {
	return hasPrefix(method, "to", "as") || method == "into" || method == "clone" || method == "copy"
}

func isFiller(word string) bool { return isLink(word) || isMatcher(word) }

// isUnit reports whether a word can follow an answer without turning it into prose, as in "37점".
func isUnit(word string) bool {
	switch strings.TrimSuffix(strings.TrimSuffix(word, "입니다"), "이다") {
	case "", "점", "라운드", "points", "pts", "expected":
		return word != ""
	}
	return false
}

// isMatcher reports whether a word says that one value equals another, as shouldBe and toEqual do.
func isMatcher(word string) bool {
	word = strings.ReplaceAll(word, "_", "")
	switch word {
	case "to", "is", "be", "eq", "eql", "tobe", "should", "shouldbe", "mustbe", "gives", "yields",
		"containsexactly", "deep", "contain", "thesameelementsinorderas":
		return true
	}
	return contains(word, "equal") && !contains(word, "not", "than") && !hasPrefix(word, "assert")
}

// isAssertion reports whether a function compares its arguments, so that a plain value among them is an expected one.
func isAssertion(function string) bool {
	return !contains(function, "not") && (contains(function, "assert", "expect") || isMatcher(function))
}

// isTestHelper reports whether a function probably takes a case as its arguments.
func isTestHelper(function string) bool {
	return isAssertion(function) || contains(function, "test") || hasPrefix(function, "check", "verify")
}

func isSolver(function string) bool {
	return function == "sol" || hasPrefix(function, "solve") ||
		contains(function, "solution") && !isTestHelper(function)
}
