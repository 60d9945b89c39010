// Package newid is the lesson of the new ID puzzle.
package newid

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/newid"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[newid.Input, string]{
		Files:    files,
		Solve:    newid.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[newid.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

const phoneLine = 32

func explain(v *locale.Voice, in newid.Input) lesson.Working {
	steps := newid.Steps(in)
	return lesson.Working{
		Opening: v.Say("newid.opening"),
		Steps: lesson.Each(steps, func(_ int, step newid.Step) string {
			return fmt.Sprintf("**%d.** %s", step.Rule, change(v, step))
		}),
		Why: why(v, steps),
	}
}

func change(v *locale.Voice, step newid.Step) string {
	number := strconv.Itoa(int(step.Rule))
	if step.After == step.Before {
		return v.Say("newid.idle." + number)
	}
	key := "newid.step." + number
	if exposesDot(step) {
		key += ".dot"
	}
	after := lesson.Code(step.After, phoneLine)
	if step.After == "" {
		after = v.Say("newid.nothing")
	}
	return v.Say(key, "touched", lesson.Code(touched(step), phoneLine)) + "\n→ " + after
}

// why names the places at which the order of the rules mattered.
func why(v *locale.Voice, steps []newid.Step) string {
	if steps[0].Before == steps[len(steps)-1].After {
		return v.Say("newid.why.legal")
	}
	sentences := []string{v.Say("newid.why")}
	for _, step := range steps {
		if joinsDots(step) {
			sentences = append(sentences, v.Say("newid.why.joined"))
		} else if exposesDot(step) {
			sentences = append(sentences, v.Say("newid.why.exposed"))
		}
	}
	return strings.Join(sentences, " ")
}

func joinsDots(step newid.Step) bool {
	return step.Rule == newid.Filter && strings.Contains(step.Rule.Apply(newid.MergeDots.Apply(step.Before)), "..")
}

func exposesDot(step newid.Step) bool {
	return step.Rule == newid.Cut && len(step.Before) > newid.MaxID && len(step.After) < newid.MaxID
}

// touched lists the stretches that a step changes, drops or adds, with spaces between.
func touched(step newid.Step) string {
	switch step.Rule {
	case newid.Fill, newid.Pad:
		return step.After[len(step.Before):]
	case newid.Cut:
		return step.Before[newid.MaxID:]
	case newid.MergeDots:
		runs := strings.FieldsFunc(step.Before, func(c rune) bool { return c != '.' })
		return strings.Join(slices.DeleteFunc(runs, func(run string) bool { return run == "." }), " ")
	}
	isKept := func(c rune) bool { return step.Rule.Apply(string(c)) == string(c) }
	return strings.Join(strings.FieldsFunc(step.Before, isKept), " ")
}

// generate starts from about as many characters as one of the limits, in a run that is easy to count along.
// It adds dots and symbols where they matter: at the ends, and around the cut.
func generate(g *gen.Gen, longest int) newid.Input {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	length := gen.OneOf(g, g.Between(1, longest), longest)
	kept := min(length, gen.OneOf(g, g.Between(0, 4), g.Between(13, 17), g.Between(0, length)))
	run := gen.OneOf(g, "1234567890", letters, strings.ToUpper(letters), g.Word(7, letters+"AZ09-_."))
	id := strings.Repeat(run, kept)[:kept]
	symbol := g.Word(1, newid.Banned)
	noise := gen.OneOf(g, ".", symbol, "..."+symbol, "..-_"+symbol, newid.Banned)
	for len(id) < length {
		at := min(len(id), gen.OneOf(g, 0, len(id), g.Between(13, 15), g.Between(0, len(id))))
		added := gen.OneOf(g, 1, 1, g.Between(1, length-len(id)))
		id = id[:at] + g.Word(added, gen.OneOf(g, ".", noise, noise)) + id[at:]
	}
	return newid.Input{NewID: id}
}

// question is too short to be cut, since counting to 15 on a phone is no fun. Its letters are always the same, so
// that the answers to other questions are possible ones. Those of the mistakes alone would surround the right one.
func question(g *gen.Gen) newid.Input {
	gap := func() string { return gen.OneOf(g, "...", ".!.", ".@.", "^+", "=", "-+", "~-", "_*", "^_") }
	id := gen.OneOf(g, "", ".", "!.", "=") + g.Word(1, "kK") + gap() + g.Word(1, "bB") + gap() + "7" + gap()
	return newid.Input{NewID: id}
}

func pose(v *locale.Voice, in newid.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("newid.pose", "id", chat.Code(in.NewID))}
}

// isPossible is true of a legal ID that has the right letters and digits, and no symbol that was not asked for.
func isPossible(in newid.Input, id string) bool {
	bare := strings.NewReplacer(".", "", "-", "", "_", "").Replace
	isNew := func(c rune) bool { return !strings.ContainsRune(strings.ToLower(in.NewID), c) }
	isLegal := newid.Solve(newid.Input{NewID: id}) == id
	return isLegal && bare(id) == bare(newid.Solve(in)) && !strings.ContainsFunc(id, isNew)
}
