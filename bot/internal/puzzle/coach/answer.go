package coach

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
)

// longestShown bounds how much of a value that is no answer is kept.
const longestShown = 120

// ReadReturned reads a value that a solution returned, as JSON. 37.0 is 37, but "37" is not, and -1 is not [-1].
func ReadReturned(text string) Answer {
	var number *float64
	var list []*float64
	if json.Unmarshal([]byte(text), &number) == nil && isWhole(number) {
		return Answer(strconv.Itoa(int(*number)))
	}
	if json.Unmarshal([]byte(text), &list) != nil || list == nil {
		return other(text)
	}
	counts := make([]string, len(list))
	for i, number := range list {
		if !isWhole(number) {
			return other(text)
		}
		counts[i] = strconv.Itoa(int(*number))
	}
	return Answer("[" + strings.Join(counts, ",") + "]")
}

func isWhole(number *float64) bool {
	return number != nil && *number == math.Trunc(*number) && math.Abs(*number) < math.MaxInt32
}

// ReadPrinted reads a line that a program printed. Its list may have any brackets, or none, and commas or spaces.
func ReadPrinted(line string, isList bool) Answer {
	text := strings.Join(strings.FieldsFunc(line, func(r rune) bool {
		return strings.ContainsRune("[](){}, \t\r", r)
	}), ",")
	if isList {
		text = "[" + text + "]"
	}
	if !json.Valid([]byte(text)) || strings.TrimSpace(line) == "" {
		return other(line)
	}
	return ReadReturned(text)
}

// other keeps a value that is no answer from being taken for one, or for a Crash.
func other(text string) Answer {
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > longestShown {
		runes = append(runes[:longestShown], '…')
	}
	if answer := Answer(runes); answer != "" && answer != Crash && answer != Timeout && answer != Slow {
		return answer
	}
	return Answer(strconv.Quote(string(runes)))
}
