package applicants

import (
	"slices"
	"strconv"
	"strings"
)

// vocabulary lists what each field may say. The wildcard comes first, so that its index is 0.
var vocabulary = [fieldCount][]string{
	{Wildcard, "cpp", "java", "python"},
	{Wildcard, "backend", "frontend"},
	{Wildcard, "junior", "senior"},
	{Wildcard, "chicken", "pizza"},
}

// choices is a pattern as indexes into the vocabulary.
type choices [fieldCount]uint8

// leaveOpen puts a wildcard in each field whose bit is set.
func (c choices) leaveOpen(fields int) choices {
	for field := range c {
		if fields>>field&1 == 1 {
			c[field] = 0
		}
	}
	return c
}

func (c choices) drawer() (drawer int) {
	for field, choice := range c {
		drawer = drawer*len(vocabulary[field]) + int(choice)
	}
	return drawer
}

func (c choices) pattern() (pattern Pattern) {
	for field, choice := range c {
		pattern[field] = vocabulary[field][choice]
	}
	return pattern
}

// entry is an applicant or a query.
type entry struct {
	choices choices
	score   int
}

func parseApplicant(text string) (entry, bool) {
	applicant, ok := parse(text, "")
	return applicant, ok && !slices.Contains(applicant.choices[:], 0)
}

func parseQuery(text string) (entry, bool) { return parse(text, "and ") }

// parse reads four words and a score. The joint stands before every word but the first.
func parse(text, joint string) (parsed entry, ok bool) {
	for field := range fieldCount {
		if field > 0 {
			if text, ok = strings.CutPrefix(text, joint); !ok {
				return parsed, false
			}
		}
		word, rest, _ := strings.Cut(text, " ")
		choice := slices.Index(vocabulary[field], word)
		if choice < 0 {
			return parsed, false
		}
		parsed.choices[field] = uint8(choice)
		text = rest
	}
	score, err := strconv.Atoi(text)
	parsed.score = score
	return parsed, err == nil && text[0] != '+'
}
