// Package personality scores a survey on four scales. It is Programmers problem 118666.
package personality

import (
	"cmp"
	"iter"
	"strings"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxQuestions = 1000
	MaxChoice    = 7
)

// Neutral is the choice that gives no points.
const Neutral = 4

// The letters at the two ends of the scales, in the scales' order. The early letter wins a tie.
const (
	Early = "RCJA"
	Late  = "TFMN"
)

// Input is the arguments of solution(…).
type Input struct {
	Survey  []string `json:"survey"`
	Choices []int    `json:"choices"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("survey").Entries(len(in.Survey), 1, MaxQuestions); err != nil {
		return err
	}
	for i, question := range in.Survey {
		switch question {
		case "RT", "TR", "CF", "FC", "JM", "MJ", "AN", "NA":
		default:
			return limit.Of("survey", i).Misshapen(question, "RT | TR | CF | FC | JM | MJ | AN | NA")
		}
	}
	return cmp.Or(
		limit.Of("choices").Entries(len(in.Choices), len(in.Survey), len(in.Survey)),
		limit.Of("choices").Numbers(in.Choices, 1, MaxChoice))
}

// Ropes holds, for each scale, the points of its late letter less those of its early one.
type Ropes [len(Early)]int

// Winners is the letter that leads on each scale.
func (r Ropes) Winners() string {
	winners := []byte(Early)
	for scale, lead := range r {
		if lead > 0 {
			winners[scale] = Late[scale]
		}
	}
	return string(winners)
}

// Step is one answer, as a pull on a rope.
type Step struct {
	Question string
	Choice   int
	Scale    int   // an index of Ropes, Early and Late
	Letter   byte  // the one that gains, or 0 for the Neutral choice
	Points   int   // what it gains
	Ropes    Ropes // afterwards
}

// Steps scores the answers of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var ropes Ropes
		for i, question := range in.Survey {
			step := Step{Question: question, Choice: in.Choices[i]}
			step.Scale = strings.IndexAny(Early, question)
			if step.Choice < Neutral {
				step.Letter = question[0]
				step.Points = Neutral - step.Choice
			} else if step.Choice > Neutral {
				step.Letter = question[1]
				step.Points = step.Choice - Neutral
			}
			if step.Letter == Late[step.Scale] {
				ropes[step.Scale] += step.Points
			} else {
				ropes[step.Scale] -= step.Points
			}
			step.Ropes = ropes
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the four letters of a valid input.
func Solve(in Input) string {
	var ropes Ropes
	for step := range Steps(in) {
		ropes = step.Ropes
	}
	return ropes.Winners()
}
