// Package gifts is the lesson of the puzzle of the most gifts received.
package gifts

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/gifts"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[gifts.Input, int]{
		Files:    files,
		Solve:    gifts.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[gifts.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in gifts.Input) lesson.Working {
	return lesson.Working{
		Opening: v.Say("gifts.opening"),
		Steps: lesson.Then(
			lesson.Each(gifts.Table(in), func(giver int, row gifts.Row) string { return rowLine(v, in, giver, row) }),
			lesson.Lines(v.Say("gifts.pairs")),
			lesson.EachOf(gifts.Steps(in), func(_ int, step gifts.Step) string { return pairLine(v, in, step) })),
		Why: why(v, in),
	}
}

func rowLine(v *locale.Voice, in gifts.Input, giver int, row gifts.Row) string {
	const longestList = 120
	var given []string
	for receiver, count := range row.GaveTo {
		if count > 0 {
			given = append(given, fmt.Sprintf("%s ×%d", in.Friends[receiver], count))
		}
	}
	list := cmp.Or(puzzle.Shorten(strings.Join(given, ", "), longestList), v.Say("gifts.nobody"))
	return v.Say("gifts.row", "name", in.Friends[giver], "given", list,
		"gave", row.Gave, "got", row.Got, "index", row.Index())
}

func pairLine(v *locale.Voice, in gifts.Input, step gifts.Step) string {
	line := fmt.Sprintf("%s %d:%d %s", in.Friends[step.Pair[0]], step.Gave[0], step.Gave[1], in.Friends[step.Pair[1]])
	if step.ByIndex {
		line += ", " + v.Say("gifts.pair.indexes", "first", step.Indexes[0], "second", step.Indexes[1],
			"sign", string("<=>"[1+cmp.Compare(step.Indexes[0], step.Indexes[1])]))
	}
	if step.Winner == gifts.Nobody {
		return line + " → " + v.Say("gifts.pair.neither")
	}
	return line + " → " + v.Say("gifts.pair.winner", "name", in.Friends[step.Winner], "count", step.Wins[step.Winner])
}

func why(v *locale.Voice, in gifts.Input) string {
	var wins []int
	for step := range gifts.Steps(in) {
		wins = step.Wins
	}
	most := slices.Max(wins)
	if most == 0 {
		return v.Say("gifts.why.none")
	}
	return v.Say("gifts.why", "name", in.Friends[slices.Index(wins, most)], "count", most)
}

// generate often returns or repeats a gift, and leaves some friends out. Some names are parts of others.
func generate(g *gen.Gen, count int) gifts.Input {
	friends := []string{"a", "b", "c", "ab", "d", "ba"}[:g.Between(gifts.MinFriends, 6)]
	if count > 100 {
		friends = g.Words(gen.OneOf(g, gifts.MaxFriends, g.Between(7, gifts.MaxFriends)), 1, gifts.MaxName, "abcxyz")
	}
	in := exchange(g, friends[:max(len(friends)-g.Below(3), gifts.MinFriends)], count)
	in.Friends = gen.Shuffled(g, friends)
	return in
}

func exchange(g *gen.Gen, friends []string, count int) gifts.Input {
	in := gifts.Input{Friends: friends}
	var pair []int
	for range count {
		switch {
		case pair == nil || !g.OneIn(2):
			pair = g.Distinct(2, 0, len(friends)-1)
		case !g.OneIn(3):
			slices.Reverse(pair)
		}
		in.Gifts = append(in.Gifts, friends[pair[0]]+" "+friends[pair[1]])
	}
	gen.Shuffled(g, in.Gifts)
	return in
}

func question(g *gen.Gen) gifts.Input {
	in := exchange(g, []string{"a", "b", "c", "d", "e"}, g.Between(4, 5))
	slices.Sort(in.Gifts)
	return in
}

func pose(v *locale.Voice, in gifts.Input) lesson.Posed {
	arrows := make([]string, len(in.Gifts))
	for i, gift := range in.Gifts {
		arrows[i] = chat.Code(strings.Replace(gift, " ", "→", 1))
	}
	friends := strings.Join(in.Friends, ", ")
	return lesson.Posed{Text: v.Say("gifts.pose", "friends", friends, "gifts", strings.Join(arrows, " "))}
}

// isPossible allows at most a gift from each other friend, and none at all only if every gift index is 0.
func isPossible(in gifts.Input, most int) bool {
	if most == 0 {
		return !slices.ContainsFunc(gifts.Table(in), func(row gifts.Row) bool { return row.Index() != 0 })
	}
	return most > 0 && most < len(in.Friends)
}
