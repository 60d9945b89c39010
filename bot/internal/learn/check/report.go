package check

import (
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// Failure is a failing case in words, in parts so that a terminal and a chat can each lay them out.
type Failure struct {
	Arguments []string // one line each, plain
	Answers   string
	Diagnosis string
	Steps     puzzle.Explanation
}

// Describe puts a failed report into words.
func Describe(v *locale.Voice, game puzzle.Puzzle, report Report, canAttach bool) (Failure, error) {
	failure := report.Failure
	input, err := puzzle.InputOf(game, failure.String())
	if err != nil {
		return Failure{}, err
	}
	f := Failure{Steps: input.Explain(v, canAttach), Diagnosis: puzzle.Diagnosis(v, report.Mistakes)}
	for _, argument := range failure.Arguments() {
		f.Arguments = append(f.Arguments, argument.Name+": "+argument.Value)
	}
	got := v.Say("check.got", "answer", chat.Code(string(failure.Got)))
	switch claim, err := game.ReadAnswer(string(failure.Got)); {
	case failure.Got == coach.Timeout:
		got = v.Say("check.got.timeout")
	case failure.Got == coach.Crash && report.Crash == "":
		got = v.Say("check.got.crash")
	case failure.Got == coach.Crash:
		got = v.Say("check.got.crash") + " " + chat.Code(strings.Join(strings.Fields(report.Crash), " "))
	case err != nil || claim != failure.Got:
		got += " " + v.Say("check.got.misshapen")
	default:
		got += " " + input.Refute(v, claim)
	}
	if f.Diagnosis == "" {
		f.Diagnosis = v.Say("check.no_mistake")
	}
	f.Answers = chat.Lines(v.Say("check.expected", "answer", chat.Code(string(failure.Answer()))), got)
	return f, nil
}
