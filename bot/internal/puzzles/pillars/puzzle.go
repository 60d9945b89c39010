// Package pillars is the lesson of the puzzle of pillars and beams.
package pillars

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/pillars"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[pillars.Input, [][]int]{
		Files:    files,
		Solve:    pillars.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[pillars.Input, [][]int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in pillars.Input) lesson.Working {
	ignored := 0
	for step := range pillars.Steps(in) {
		if step.IsIgnored {
			ignored++
		}
	}
	return lesson.Working{
		Opening: v.Say("pillars.opening"),
		Steps: lesson.EachOf(pillars.Steps(in), func(i int, step pillars.Step) string {
			return stepLines(v, i+1, step)
		}),
		Why:    v.Say("pillars.why", "done", len(in.BuildFrame)-ignored, "ignored", ignored),
		Figure: history(v, in),
	}
}

func stepLines(v *locale.Voice, number int, step pillars.Step) string {
	key := "pillars.step.done"
	if step.IsIgnored {
		key = "pillars.step.ignored"
	}
	lines := []string{v.Say(key, "number", number, "command", commandOf(v, step))}
	for _, check := range step.Checks {
		reason := reasonOf(v, check)
		if !step.IsAdd {
			reason = nameOf(v, check.Piece) + ": " + reason
		}
		lines = append(lines, "- "+reason)
	}
	if len(step.Checks) == 0 {
		lines = append(lines, "- "+v.Say("pillars.alone"))
	}
	return chat.Lines(lines...)
}

func commandOf(v *locale.Voice, step pillars.Step) string {
	if step.IsAdd {
		return v.Say("pillars.add", "piece", nameOf(v, step.Piece))
	}
	return v.Say("pillars.remove", "piece", nameOf(v, step.Piece))
}

func shapeKey(piece pillars.Piece) string {
	return [...]string{pillars.Pillar: "pillars.pillar", pillars.Beam: "pillars.beam"}[piece.Shape]
}

func nameOf(v *locale.Voice, piece pillars.Piece) string {
	return v.Say(shapeKey(piece), "x", piece.X, "y", piece.Y)
}

func reasonOf(v *locale.Voice, check pillars.Check) string {
	supports := [...]string{
		pillars.Unheld:          "unheld",
		pillars.Ground:          "ground",
		pillars.PillarAtStart:   "pillar_at_start",
		pillars.PillarAtEnd:     "pillar_at_end",
		pillars.BeamToTheLeft:   "beam_left",
		pillars.BeamToTheRight:  "beam_right",
		pillars.BeamsAtBothEnds: "between_beams",
	}
	return v.Say(shapeKey(check.Piece) + "." + supports[check.Support])
}

// site is the part of a wall in which a generator builds.
type site struct{ left, width, height int }

func (s site) has(piece pillars.Piece) bool {
	return piece.X >= s.left && piece.X+int(piece.Shape) <= s.left+s.width && piece.Y-int(piece.Shape) < s.height
}

// generate builds on a small site, so that pieces lean on each other in many ways.
// The site lies at an edge of the wall, or where x gains a digit.
func generate(g *gen.Gen, commands int) pillars.Input {
	const many = 100
	n := gen.OneOf(g, pillars.MinSize, 12, g.Edgy(pillars.MinSize, pillars.MaxSize))
	s := gen.OneOf(g, site{0, 3, 1}, site{0, 4, 1}, site{0, 3, 2}, site{0, 2, 3}, site{0, 1, n})
	if commands >= many && g.OneIn(2) {
		n = pillars.MaxSize
		s = gen.OneOf(g, site{0, 10, 12}, site{0, 1, n}, site{0, n, n})
	}
	s.left = gen.OneOf(g, 0, n-s.width, min(9, n-s.width))
	return pillars.Input{N: n, BuildFrame: s.build(g, commands)}
}

// build mostly adds beside a recent piece, and otherwise starts on the ground or removes.
func (s site) build(g *gen.Gen, count int) (commands [][]int) {
	standing := frame{}
	var built []pillars.Piece
	for len(commands) < count {
		piece := pillars.Piece{X: s.left + g.Below(s.width+1)}
		if len(built) > 0 && !g.OneIn(5) {
			base := built[len(built)-1-g.Below(min(len(built), gen.OneOf(g, 2, count)))]
			piece = gen.OneOf(g, append(base.Leaners(), base)...)
		}
		if !s.has(piece) || standing[piece] && !g.OneIn(3) {
			continue
		}
		command := []int{piece.X, piece.Y, int(piece.Shape), 1}
		if standing[piece] {
			command[3] = 0
		}
		commands = append(commands, command)
		builder{}.follow(standing, command)
		if command[3] == 1 && standing[piece] {
			built = append(built, piece)
		}
	}
	return commands
}

func question(g *gen.Gen) pillars.Input {
	return pillars.Input{N: pillars.MinSize, BuildFrame: site{0, 2, 2}.build(g, 5)}
}

func pose(v *locale.Voice, in pillars.Input) lesson.Posed {
	var lines []string
	for step := range pillars.Steps(in) {
		lines = append(lines, fmt.Sprintf("%d. %s", len(lines)+1, commandOf(v, step)))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

// isPossible is true of a sorted list of pieces that the commands name.
// It must have each pillar on the ground that no command removes.
func isPossible(in pillars.Input, pieces [][]int) bool {
	isListed := func(list [][]int, start []int) bool {
		return slices.ContainsFunc(list, func(row []int) bool { return slices.Equal(row[:len(start)], start) })
	}
	for _, piece := range pieces {
		if !isListed(in.BuildFrame, piece) {
			return false
		}
	}
	for _, command := range in.BuildFrame {
		mustStand := command[1] == 0 && !isListed(in.BuildFrame, []int{command[0], 0, 0, 0})
		if mustStand && !isListed(pieces, command[:3]) {
			return false
		}
	}
	return slices.IsSortedFunc(pieces, slices.Compare)
}
