package bot

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/lines"
	"github.com/starshot/starshot/bot/internal/locale"
	"github.com/starshot/starshot/bot/internal/view"
	"github.com/starshot/starshot/games"
)

// Games lists the names that Solve and Cases take.
func Games() []string { return allGames().Names() }

func findGame(name string) (view.Game, error) {
	game, err := allGames().Find(name)
	if err != nil {
		return nil, fmt.Errorf("there is no game %q; the games are %s", name, strings.Join(Games(), ", "))
	}
	return game, nil
}

// Solve reads one input a line, and writes each answer in the problem's own format as
// soon as it is known. Blank lines are passed over. A bad line gets "error: " and
// the cause in its place, and Solve then returns an error once it has read the rest.
func Solve(name string, in io.Reader, out io.Writer) error {
	game, err := findGame(name)
	if err != nil {
		return err
	}
	catalogue, err := locale.Load()
	if err != nil {
		return err
	}
	inputs, answers := lines.NewReader(in, games.MaxInput), bufio.NewWriter(out)
	var firstBad error
	for number := 1; ; number++ {
		if inputs.Waiting() {
			if err := answers.Flush(); err != nil {
				return err
			}
		}
		line, err := inputs.Line()
		if errors.Is(err, io.EOF) {
			return errors.Join(answers.Flush(), firstBad)
		} else if err != nil {
			return err
		}
		if len(line) <= games.MaxInput && strings.TrimSpace(line) == "" {
			continue
		}
		answer, err := game.Answer(line)
		if bad, ok := errors.AsType[*games.InputError](err); ok {
			answer = "error: " + view.PlainCause(catalogue.In(locale.English), bad)
			if firstBad == nil {
				firstBad = fmt.Errorf("some input was bad, first at line %d, column %d", number, bad.Pos+1)
			}
		} else if err != nil {
			return err
		}
		if _, err := answers.WriteString(answer + "\n"); err != nil {
			return err
		}
	}
}

// Cases writes count valid inputs: the known traps, the published examples, then random ones.
// They are the same each time, so that a difference can be found again.
func Cases(name string, count int, out io.Writer) error {
	game, err := findGame(name)
	if err != nil {
		return err
	}
	var known []string
	for _, trap := range game.Traps() {
		known = append(known, trap.Input)
	}
	for _, example := range game.Examples() {
		if !slices.Contains(known, example) {
			known = append(known, example)
		}
	}
	random, inputs := rand.New(rand.NewPCG(1, 1)), bufio.NewWriter(out)
	for i := range count {
		if i >= len(known) {
			_, err = fmt.Fprintln(inputs, game.RandomInput(random))
		} else {
			_, err = fmt.Fprintln(inputs, known[i])
		}
		if err != nil {
			return err
		}
	}
	return inputs.Flush()
}
