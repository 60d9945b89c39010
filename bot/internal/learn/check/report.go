package check

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// longestCrash is how much of a solution's last words is shown.
const longestCrash = 400

// Report is what a check found.
type Report struct {
	Tried    int
	Failure  *coach.Observation // the smallest
	Mistakes []coach.Mistake
	// IsPartial is set if the Mistakes give the answer to the Failure, but none gives every answer seen.
	IsPartial bool

	// The rest is known only where Starshot ran the solution.

	// Run is what the runner said of the Failure. If no input gets a return, there is a Run and no Failure.
	Run runner.Result
	// IsFlaky is set if the Failure did not come again.
	IsFlaky bool
	// LastFine is set if only large inputs exhaust the solution. It is of the last size that it got through.
	LastFine coach.Case
	// Slowest is the most CPU time that a case took.
	Slowest time.Duration
	runner.Notes
}

// Passed reports whether nothing was found.
func (r Report) Passed() bool { return r.Failure == nil && !r.Run.NoReturn }

// Judge picks the smallest failure, and names its mistake. isLarge says that the small inputs have all passed.
func Judge(p puzzle.Puzzle, seen []coach.Observation, isLarge bool) Report {
	report := Report{Tried: len(seen)}
	failure, failed := coach.Smallest(seen)
	if !failed {
		return report
	}
	report.Failure = &failure
	report.Mistakes = p.Coach.Diagnose(seen)
	if report.Mistakes == nil && failure.Got.Answer != snippet.Unseen {
		report.Mistakes = p.Coach.General(failure, isLarge)
	}
	if report.Mistakes == nil {
		report.Mistakes = p.Coach.DiagnoseOne(failure, seen)
		report.IsPartial = report.Mistakes != nil
	}
	return report
}

// habit names the mistake for a person's record. It is "" unless one alone gives every answer seen.
func (r Report) habit() string {
	if len(r.Mistakes) != 1 || r.IsPartial {
		return ""
	}
	return r.Mistakes[0].Name
}

// failure shows the Failure in a message: its input, both answers, and the diagnosis.
// An input that is too long to show goes whole into a file.
func (r Report) failure(v *locale.Voice, p puzzle.Puzzle, canAttach bool) (text string, files []chat.File) {
	const room = 700
	input := puzzle.ArgumentSpans(p.Signature, r.Failure.Case)
	switch {
	case chat.Length(input) <= room:
	case canAttach:
		input = chat.Lines(measure(v, p, r.Failure.Case), v.Say("check.input.file"))
		files = []chat.File{{Name: p.Name + "-input.txt", Alt: v.Say("check.input.file_alt"), Data: r.wholeInput(p)}}
	default:
		input = chat.Lines(measure(v, p, r.Failure.Case), v.Say("check.input.no_file"))
	}
	return chat.Paragraphs(chat.Lines(input, r.answers(v, p)), r.diagnosis(v)), files
}

// answers says what the Failure's answer is, and what the solution gave.
func (r Report) answers(v *locale.Voice, p puzzle.Puzzle) string {
	input, result := r.Failure.Case.(puzzle.Input), r.Failure.Got
	got := v.Say("check.got", "answer", puzzle.Quote(result.Answer))
	switch claim, err := p.ReadAnswer(string(result.Answer)); {
	case result.Outcome == coach.TimedOut:
		got = v.Say("check.got.timeout")
	case result.Outcome == coach.TooDeep:
		got = v.Say("check.got.too_deep")
	case result.Outcome == coach.OutOfMemory:
		got = v.Say("check.got.memory")
	case result.Outcome == coach.Crashed && (r.Run.Crash == "" || r.Run.NoReturn):
		got = v.Say("check.got.crash")
	case result.Outcome == coach.Crashed:
		words := strings.Join(strings.Fields(r.Run.Crash), " ")
		got = v.Say("check.got.crash") + " " + chat.Code(puzzle.Shorten(words, longestCrash))
	case result.Answer == snippet.Unseen:
		got = v.Say("check.got.unseen")
	case err != nil || claim != result.Answer:
		got += " " + v.Say("check.got.misshapen")
	default:
		got += " " + input.Refute(v, claim)
	}
	return chat.Lines(v.Say("check.expected", "answer", puzzle.Quote(input.Answer())), got)
}

func (r Report) diagnosis(v *locale.Voice) string {
	switch {
	case r.Run.NoReturn:
		return v.Say("check.no_return", "place", chat.Code(puzzle.Shorten(r.Run.Crash, longestCrash)))
	case r.IsFlaky:
		return v.Say("check.flaky")
	case r.IsPartial:
		const mostNamed = 3
		var names []string
		for _, mistake := range r.Mistakes[:min(len(r.Mistakes), mostNamed)] {
			names = append(names, puzzle.MistakeName(v, mistake.Name))
		}
		return v.Say("check.partly", "names", strings.Join(names, "; "))
	case r.Mistakes == nil:
		return v.Say("check.no_mistake")
	}
	return puzzle.Diagnosis(v, r.Mistakes)
}

// measure says how large an input is: the length of each list and string, and each number.
func measure(v *locale.Voice, p puzzle.Puzzle, c coach.Case) string {
	var parts []string
	for i, argument := range c.Arguments() {
		name := p.Signature.Params[i].Name
		if text, isText := argument.Text(); isText {
			parts = append(parts, v.Say("check.size", "name", name, "length", utf8.RuneCountInString(text)))
		} else if entries := argument.Entries(); entries != nil {
			parts = append(parts, v.Say("check.size", "name", name, "length", len(entries)))
		} else {
			parts = append(parts, name+" = "+string(argument))
		}
	}
	return strings.Join(parts, ", ")
}

// tooLarge tells of a solution that is right, until the input grows too large for it.
func (r Report) tooLarge(v *locale.Voice, p puzzle.Puzzle) string {
	heading, remedy := "check.too_slow", ""
	switch r.Failure.Got.Outcome {
	case coach.TooDeep:
		heading = "check.too_deep"
		remedy = v.Say("check.too_deep."+string(r.Language), "depth", r.Run.Depth)
	case coach.OutOfMemory:
		heading = "check.memory"
	}
	sizes := v.Say(heading, "fast", measure(v, p, r.LastFine), "slow", measure(v, p, r.Failure.Case))
	return chat.Paragraphs(sizes, chat.Lines(r.diagnosis(v), remedy))
}

// wholeInput is the Failure's input as a file's text, an argument to a line.
func (r Report) wholeInput(p puzzle.Puzzle) []byte {
	return []byte(chat.Lines(puzzle.ArgumentLines(p.Signature, r.Failure.Case)...) + "\n")
}

// withWorking adds to a text as much of the Failure's working as leaves both within some room.
func (r Report) withWorking(v *locale.Voice, text string, room int) string {
	working, _ := r.Failure.Case.(puzzle.Input).Explain(v).Text(room - chat.Length(text+"\n\n"))
	if whole := chat.Paragraphs(text, working); chat.Length(whole) <= room {
		return whole
	}
	return text
}

func chosenText(v *locale.Voice, p puzzle.Puzzle) string {
	return v.Say("check.passed.chosen", "count", len(p.Coach.TrapCases()), "hard", v.Say(p.Name+".hard_inputs"))
}

// quoteNote shows what a harness said, which the solution inside it could have made up.
func quoteNote(note string) string {
	const longestNote = 40
	return chat.Code(puzzle.Shorten(note, longestNote))
}

func notesText(v *locale.Voice, notes runner.Notes) string {
	var lines []string
	if notes.LeftOut != "" {
		lines = append(lines, v.Say("check.left_out", "lines", quoteNote(notes.LeftOut)))
	}
	if notes.OddType != "" {
		lines = append(lines, v.Say("check.odd_type", "type", quoteNote(notes.OddType)))
	}
	if notes.LacksHeaders {
		lines = append(lines, v.Say("check.lacks_headers"))
	}
	if notes.Toolchain != "" {
		lines = append(lines, v.Say("check.toolchain", "toolchain", notes.Toolchain))
	}
	return chat.Lines(lines...)
}
