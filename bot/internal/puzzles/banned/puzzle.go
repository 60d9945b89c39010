// Package banned is the lesson of the banned users.
package banned

import (
	"embed"
	"iter"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/banned"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[banned.Input, int]{
		Files:    files,
		Solve:    banned.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[banned.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in banned.Input) lesson.Working {
	steps := banned.Steps(in)
	var parts []iter.Seq[string]
	for _, step := range steps {
		var fitting []string
		for _, user := range step.Fits {
			fitting = append(fitting, in.UserID[user])
		}
		parts = append(parts,
			lesson.Lines(v.Say("banned.step.mask", "mask", chat.Code(step.Mask), "ids", strings.Join(fitting, ", "))),
			lesson.Each(step.Picks, func(_ int, pick banned.Pick) string { return pickLine(v, in, pick) }))
	}
	last := steps[len(steps)-1]
	return lesson.Working{
		Opening: v.Say("banned.opening"),
		Steps:   lesson.Then(parts...),
		Why: v.Say("banned.why",
			"made", len(last.Picks), "repeats", len(last.Picks)-len(last.Sets), "sets", len(last.Sets)),
		Figure: fitLines(v, in, steps),
	}
}

func pickLine(v *locale.Voice, in banned.Input, pick banned.Pick) string {
	key := "banned.step.new"
	if pick.IsRepeat {
		key = "banned.step.repeat"
	}
	return v.Say(key, "before", setName(in, pick.Before), "id", in.UserID[pick.User], "after", setName(in, pick.After))
}

func setName(in banned.Input, set banned.Set) string {
	var ids []string
	for user, id := range in.UserID {
		if set.Has(user) {
			ids = append(ids, id)
		}
	}
	return "{" + strings.Join(ids, ", ") + "}"
}

// generate makes IDs of few characters and nearly one length, so that masks fit many and often repeat.
// At the limit, half of its inputs have every mask fit every ID, which gives the most combinations.
func generate(g *gen.Gen, users int) banned.Input {
	const longest = banned.MaxLength
	characters := gen.OneOf(g, "ab1", "az0", "z90")
	if users == banned.MaxUsers && g.OneIn(2) {
		masks := slices.Repeat([]string{strings.Repeat("*", longest)}, users)
		return banned.Input{UserID: g.Words(users, longest, longest, characters), BannedID: masks}
	}
	length := gen.OneOf(g, 2, 2, 3, 4, longest)
	ids := g.Words(users, length-g.Below(2), length, characters)
	return masked(g, ids, g.Between(1, users), gen.OneOf(g, 2, 3, length*length))
}

// masked makes each mask from a user of its own. One character in so many stays in sight.
func masked(g *gen.Gen, ids []string, count, rarity int) banned.Input {
	in := banned.Input{UserID: ids}
	for _, user := range g.Distinct(count, 0, len(ids)-1) {
		mask := []byte(ids[user])
		surelyHidden := g.Below(len(mask))
		for i := range mask {
			if i == surelyHidden || !g.OneIn(rarity) {
				mask[i] = '*'
			}
		}
		in.BannedID = append(in.BannedID, string(mask))
	}
	return in
}

func question(g *gen.Gen) banned.Input {
	ids := append(g.Words(4, 2, 2, "abc"), g.Word(3, "abc"))
	return masked(g, gen.Shuffled(g, ids), 2, 1+g.Below(2))
}

func pose(v *locale.Voice, in banned.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("banned.pose",
		"ids", chat.Code(strings.Join(in.UserID, " ")), "masks", chat.Code(strings.Join(in.BannedID, " ")))}
}

// isPossible is true from one set up to all the ways to choose an ID for each mask.
func isPossible(in banned.Input, sets int) bool {
	most := 1
	for i := range in.BannedID {
		most = most * (len(in.UserID) - i) / (i + 1)
	}
	return sets >= 1 && sets <= most
}
