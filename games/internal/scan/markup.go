package scan

import (
	"html"
	"strings"
)

// No tag or entity is longer than these, which keeps a stray < or & from costing a search of the whole text.
const longestTag, longestEntity = 400, 10

const judgeResult = "실행 결과"

// blankMarkup removes links and HTML. Cells become tabs, and rows become line breaks.
func (t Text) blankMarkup() {
	emphasisWasStars := false
	for i := 0; i < len(t); i++ {
		switch {
		case t[i] == 'h' && (t.Has(i, "http://") || t.Has(i, "https://")):
			for ; t.At(i) > ' ' && !strings.ContainsRune(`")>|`, t[i]); i++ {
				t[i] = ' '
			}
		case t[i] == '&':
			t.decodeEntity(i)
		case t[i] == '<':
			name, end := t.tag(i)
			if name == "" {
				continue
			}
			closing := t[i+1] == '/'
			t.blank(i, end)
			if separatorOf(name) == '\t' {
				t.blank(end, t.Skip(end, " \t\n")) // a page's source has a line for each cell
			}
			if name == "em" && !closing {
				emphasisWasStars = IsLatin(t.At(i-1)) && IsDigit(t.At(i-2))
			}
			t[i] = separatorOf(name)
			if name == "em" && emphasisWasStars {
				t[i] = '*' // Markdown took the stars of 1S*2T*3S for emphasis
			}
		}
	}
}

func (t Text) decodeEntity(i int) {
	end := t[:min(i+longestEntity, len(t))].Find(i, ";") + 1
	if decoded := []rune(html.UnescapeString(string(t[i:min(end, len(t))]))); len(decoded) == 1 && t.At(end-1) == ';' {
		t.blank(i, end)
		t[i] = fold(decoded[0])
	}
}

// tag returns the name and the end of the HTML tag at i, or "" if none is there.
func (t Text) tag(i int) (name string, end int) {
	near := t[:min(i+longestTag, len(t))]
	start := near.Skip(i+1, "/")
	end = near.Word(start)
	name = t.lower(start, end)
	if separatorOf(name) == 0 {
		return "", i
	}
	next := near.Skip(end, " /")
	hasAttribute := next > end && near.At(near.Skip(near.Word(next), "-abcdefghijklmnopqrstuvwxyz")) == '='
	if near.At(next) != '>' && !hasAttribute {
		return "", i // a comparison, such as a<b
	}
	end = near.Find(end, ">")
	if end == len(near) {
		return "", i
	}
	return name, end + 1
}

// separatorOf returns what a tag stands for, or 0 if it is not one of HTML's.
func separatorOf(tag string) rune {
	switch tag {
	case "td", "th":
		return '\t'
	case "tr", "br", "p", "li", "div", "table", "thead", "tbody", "ul", "ol", "pre", "h1", "h2", "h3", "h4", "h5", "h6":
		return '\n'
	case "sup":
		return '^'
	case "code", "span", "b", "i", "u", "em", "strong", "a", "font", "kbd", "tt", "mark", "center", "img":
		return ' '
	}
	return 0
}

// blankJudgeOutput removes what a solution printed from the judge's report, since debug prints look like answers.
func (t Text) blankJudgeOutput() {
	for i := t.Find(0, judgeResult); i < len(t); {
		next := t.Find(i, "입력값")
		t.blank(t[:next].Find(i, "출력"), next)
		i = t.Find(next, judgeResult)
	}
}
