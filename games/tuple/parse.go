package tuple

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/games"
)

// parser reads a text from the left, and keeps its first fault.
type parser struct {
	text  string
	at    int
	fault *games.InputError
}

func parse(text string) (sets [][]int, fault *games.InputError) {
	p := parser{text: text}
	p.list(func() {
		var set []int
		p.list(func() { set = append(set, p.element()) })
		sets = append(sets, set)
	})
	if p.at < len(text) {
		p.fail()
	}
	return sets, p.fault
}

// list reads braces around at least one entry, with commas between.
func (p *parser) list(entry func()) {
	if !p.take("{") {
		p.fail()
	}
	for more := p.fault == nil; more; more = p.take(",") {
		entry()
	}
	if !p.take("}") {
		p.fail()
	}
}

func (p *parser) element() int {
	from := p.at
	for p.at < len(p.text) && p.text[p.at] >= '0' && p.text[p.at] <= '9' {
		p.at++
	}
	digits := p.text[from:p.at]
	number, err := strconv.Atoi(digits)
	if digits == "" {
		p.fail()
	} else if err != nil || digits[0] == '0' || number > MaxElement {
		p.fault = &games.InputError{Kind: BadElement, Text: digits, Want: MaxElement}
	}
	return number
}

func (p *parser) take(mark string) bool {
	if p.fault != nil || !strings.HasPrefix(p.text[p.at:], mark) {
		return false
	}
	p.at += len(mark)
	return true
}

// fail blames what comes next, unless there is a fault already.
func (p *parser) fail() {
	const quoted = 10
	switch rest := p.text[p.at:]; {
	case p.fault != nil:
	case rest == "":
		p.fault = &games.InputError{Kind: CutShort}
	default:
		p.fault = &games.InputError{Kind: Misplaced, Text: rest[:min(len(rest), quoted)], Got: p.at}
	}
}
