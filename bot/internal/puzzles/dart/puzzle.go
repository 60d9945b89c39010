// Package dart shows the dart game.
package dart

import (
	"embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/puzzles/dart/dartboard"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/dart"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

type game struct{ drawer *dartboard.Drawer }

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	g := game{dartboard.New(pool)}
	return lesson.Def[input, int]{
		Files:    files,
		Solve:    solve,
		Explain:  g.explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
		All:      everyGame,
		Count:    throwKinds * throwKinds * throwKinds,
		Notation: &lesson.Notation[input]{
			Find: lesson.Wrapping(dart.Find, inputOf), ReadAnswer: readAnswer,
			Write: func(in input) string { return in.Throws },
		},
		Table: g,
		Daily: g,
	}.Puzzle(pool)
}

// input is the argument of solution(…), written as the judge writes it.
type input struct {
	Throws string `json:"dartResult"`
}

func inputOf(throws dart.Game) input { return input{throws.String()} }

var judgesForm = regexp.MustCompile(`^((10|\d)[SDT][*#]?){3}$`)

// Validate refuses the looser forms too, since a solution is never given those.
func (in input) Validate() error {
	if judgesForm.MatchString(in.Throws) {
		return nil
	}
	return &games.InputError{Kind: games.BadForm, Where: "dartResult", Text: in.Throws, Allowed: "1S2D*3T"}
}

// game reads a valid input. It spares each of a million inputs the search that dart.Parse makes of a pasted text.
func (in input) game() (throws dart.Game) {
	number := 0
	for _, mark := range in.Throws {
		switch mark {
		case 'S', 'D', 'T':
			ring := dart.Single + dart.Ring(strings.IndexRune("SDT", mark))
			throws = append(throws, dart.Throw{Number: number, Ring: ring})
			number = 0
		case '*':
			throws[len(throws)-1].Prize = dart.Star
		case '#':
			throws[len(throws)-1].Prize = dart.Oops
		default:
			number = 10*number + int(mark-'0')
		}
	}
	return throws
}

func solve(in input) int { return in.game().Total() }

func readAnswer(text string) (puzzle.Answer, error) {
	total, err := dart.ParseAnswer(text)
	return signature.Of(total), err
}

func (g game) explain(v *locale.Voice, in input) lesson.Working {
	throws := in.game()
	_, notes := working(v, throws)
	sum := strings.ReplaceAll(format.Numbers(pointsOf(throws), " + "), "+ -", "− ")
	return lesson.Working{
		Opening: v.Say("dart.opening"),
		Steps:   lesson.Each(throws, func(i int, _ dart.Throw) string { return throwLine(v, throws[:i+1]) }),
		Why:     notes + " " + v.Say("dart.sum", "sum", sum, "total", throws.Total()),
		Figure: &lesson.Figure{
			Key: v.Say("dart.key"), Alt: v.Say("dart.alt", "throws", throws, "total", throws.Total()),
			Draw: func() ([]byte, error) { return g.drawer.Game(throws) },
		},
	}
}

// pointsOf lists what each throw is worth, for as long as no other follows.
func pointsOf(throws dart.Game) (points []int) {
	for _, step := range throws.Steps() {
		points = append(points, step.Points)
	}
	return points
}

// throwLine tells the last of the throws so far.
func throwLine(v *locale.Voice, throws dart.Game) string {
	throw := throws[len(throws)-1]
	key := "dart.step"
	switch {
	case throw.Prize == dart.Oops:
		key = "dart.step.oops"
	case throw.Prize == dart.Star && len(throws) == 1:
		key = "dart.step.first_star"
	case throw.Prize == dart.Star:
		key = "dart.step.star"
	}
	return v.Say(key, "throw", chat.Code(throw.String()), "power", power(throw), "value", throw.Power(),
		"points", chat.Code("["+format.Numbers(pointsOf(throws), ", ")+"]"))
}

func power(throw dart.Throw) string {
	return strconv.Itoa(throw.Number) + [...]string{dart.Single: "¹", dart.Double: "²", dart.Triple: "³"}[throw.Ring]
}

// working gives a table of the points, for the daily, and a note on each prize.
func working(v *locale.Voice, throws dart.Game) (rows []string, why string) {
	var notes []string
	for i, step := range throws.Steps() {
		factor := ""
		if step.Factor != 1 {
			factor = "×" + strconv.Itoa(step.Factor)
		}
		rows = append(rows, fmt.Sprintf("%-5s %3s %-3s = %5d", step.Throw, power(step.Throw), factor, step.Points))
		switch prize := step.Throw.Prize; {
		case prize == dart.Oops:
			notes = append(notes, v.Say("dart.note.oops", "throw", i+1))
		case prize == dart.Star && i == 0:
			notes = append(notes, v.Say("dart.note.first_star"))
		case prize == dart.Star:
			notes = append(notes, v.Say("dart.note.star", "throw", i+1, "before", i))
		}
	}
	if len(notes) == 0 {
		notes = append(notes, v.Say("dart.note.none"))
	}
	return rows, strings.Join(notes, " ")
}

func refute(v *locale.Voice, in input, wrong int) string {
	total := solve(in)
	if wrong < total {
		return v.Say("dart.wrong.low", "by", total-wrong)
	}
	return v.Say("dart.wrong.high", "by", wrong-total)
}

// throwKinds counts each number with each of three rings, and with a star, an oops or no prize.
const throwKinds = (dart.MaxNumber + 1) * 3 * 3

func everyGame(yield func(input) bool) {
	var throws []string
	for _, prize := range []dart.Prize{dart.NoPrize, dart.Star, dart.Oops} {
		for number := range dart.MaxNumber + 1 {
			for ring := dart.Single; ring <= dart.Triple; ring++ {
				throws = append(throws, dart.Throw{Number: number, Ring: ring, Prize: prize}.String())
			}
		}
	}
	for _, first := range throws {
		for _, second := range throws {
			for _, third := range throws {
				if !yield(input{first + second + third}) {
					return
				}
			}
		}
	}
}

// generate draws on the first so many of twelve numbers. Two throws in three get a prize, where solutions differ.
func generate(g *gen.Gen, size int) input {
	numbers := []int{1, 2, 3, 10, 0, 10, 7, 4, 5, 6, 8, 9}[:size]
	return inputOf(gen.List(dart.Throws, func() dart.Throw {
		return dart.Throw{
			Number: gen.OneOf(g, numbers...),
			Ring:   gen.OneOf(g, dart.Single, dart.Double, dart.Triple),
			Prize:  gen.OneOf(g, dart.NoPrize, dart.Star, dart.Oops),
		}
	}))
}

func question(g *gen.Gen) input { return generate(g, 4) }

func pose(v *locale.Voice, in input) lesson.Posed {
	return lesson.Posed{Text: v.Say("dart.pose", "throws", chat.Code(in.Throws))}
}

// isPossible is true of a total of about the right size, which is above 0 unless there is an oops.
func isPossible(in input, total int) bool {
	right := solve(in)
	leeway := max(right/2, -right/2, 10)
	hasItsSign := total > 0 || total == right || strings.Contains(in.Throws, "#")
	return hasItsSign && right-leeway <= total && total <= right+leeway
}
