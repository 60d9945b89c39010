package bot

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
)

// Cases writes count valid inputs: the known traps, the published examples, then random ones.
// They are the same each time, so that a difference can be found again.
func Cases(name string, count int, out io.Writer) error {
	p, _, err := puzzleNamed(name)
	if err != nil {
		return err
	}
	var known []string
	for _, trap := range p.Coach.TrapCases() {
		known = append(known, trap.String())
	}
	for _, example := range p.Examples {
		if !slices.Contains(known, example.Input) {
			known = append(known, example.Input)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	inputs := bufio.NewWriter(out)
	for i := range count {
		if i >= len(known) {
			_, err = fmt.Fprintln(inputs, p.RandomInput(random))
		} else {
			_, err = fmt.Fprintln(inputs, known[i])
		}
		if err != nil {
			return err
		}
	}
	return inputs.Flush()
}
