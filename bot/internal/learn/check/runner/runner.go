// Package runner runs a learner's solution, in a Place: directly for their own code, and otherwise in a sandbox.
//
// A file is run through a harness in its language. The harness reads a case's arguments on one line,
// and writes lines that start with "@starshot" and one of these:
//
//	~LINES    it leaves these lines of the file out, since they only test the solution
//	#TEXT     the file cannot be loaded
//	>VERSION  the solution is ready, under this toolchain
//	&TYPE     the next value holds this type, which is no list
//	=VALUE    it returned VALUE, as JSON
//	!TEXT     it crashed
//	*DEPTH    its calls went too deep, at this depth if that is known
//	%         it ran out of memory
//	^NAME     it needs this name, which a line that was left out would have made
//	?         there is no solution(…) to call
package runner

import (
	"context"
	"fmt"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// Runner gives each case to a solution that starts from fresh state.
type Runner interface {
	// Run returns an error only if the solution could not be run at all.
	Run(ctx context.Context, c coach.Case) (Result, error)
	// Restart makes the next case run in a new process.
	Restart()
	Notes() Notes
	// Close ends every process, and removes every file, that running made.
	Close()
}

// Result is what a solution did with a case.
type Result struct {
	Got   coach.Result
	Crash string // what it said, if it crashed
	// NoReturn is set if it crashed by reaching the end of a function that should return a value. Crash says where.
	NoReturn bool
	// Depth is how deep its calls were when they went too deep, or 0 if that is not known.
	Depth int
	CPU   time.Duration
}

// Notes are what a runner has to say of how it ran a file.
type Notes struct {
	Toolchain    string // its name and version
	LeftOut      string // the numbers of the lines that only test the solution
	LacksHeaders bool
	// OddType names a type, such as deque, that an answer had in place of a list.
	OddType  string
	Language Language
}

// Obstacle is a reason why a solution cannot be run. Its words are under "check.cannot.OBSTACLE".
type Obstacle string

// The obstacles.
const (
	Unreadable        Obstacle = "read"      // Detail is why
	UnknownType       Obstacle = "extension" // Detail lists the known ones
	PlainC            Obstacle = "c"         // Detail is the signature in C++
	NoToolchain       Obstacle = "toolchain" // Detail names the program
	NoCommand         Obstacle = "command"   // Detail is why
	NotCompiled       Obstacle = "compile"   // Detail is the compiler's output
	NotLoaded         Obstacle = "load"      // Detail is the error
	NoSolution        Obstacle = "solution"  // Detail is the call that was tried
	AlwaysCrashes     Obstacle = "crashes"   // Detail is what it said
	NameLeftOut       Obstacle = "left_out"  // Detail is the name
	CompilerExhausted Obstacle = "compiler"
	NotUTF8           Obstacle = "encoding"
	NeverEnds         Obstacle = "ends"
	NeverAnswers      Obstacle = "answers" // Detail is what it gives each time
)

// Error says why a solution cannot be run. It never holds a path or a command, since those come from the command line.
type Error struct {
	Obstacle Obstacle
	Detail   string
}

func (e *Error) Error() string {
	return fmt.Sprintf("cannot run the solution (%s): %s", e.Obstacle, e.Detail)
}
