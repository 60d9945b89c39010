// Package puzzle says what the bot needs of a puzzle: its calculator, words, controls and pictures.
// Each package under puzzles makes one Puzzle, from a lesson.Def.
package puzzle

import (
	"io/fs"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// Puzzle is one of Kakao's problems: its calculator, and whatever else has been made of it.
type Puzzle struct {
	// Name is what people call it by, and is stored with what they do.
	Name string
	// Words holds its catalogue files, whose keys start with "NAME.".
	Words     fs.FS
	Source    Source
	Signature signature.Signature
	// HasNotation is set if its Def has one, and so it has a slash command.
	HasNotation bool
	// HasQuestions is set if its Def has a Quiz.
	HasQuestions bool
	Examples     []Example
	// Solution is a Python file for a learner to read.
	Solution string
	Calculator
	Coach *coach.Coach
	// Each of these may be nil.
	Table playable.TableGame
	Daily playable.Daily
}

// Example is an input as bot solve reads it, and its answer.
type Example struct {
	Input  string
	Answer Answer
}
