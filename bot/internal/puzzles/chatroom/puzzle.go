// Package chatroom is the lesson of the open chat room.
package chatroom

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/chatroom"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle. It has no quiz, since its answers are in Korean for every reader.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[chatroom.Input, []string]{
		Files:    files,
		Solve:    chatroom.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
	}.Puzzle(pool)
}

// explain settles the table of nicknames first, and only then writes the messages.
func explain(v *locale.Voice, in chatroom.Input) lesson.Working {
	steps, users := chatroom.Steps(in)
	histories := make([][]string, len(users))
	revised := 0
	for _, step := range steps {
		histories[step.User] = append(histories[step.User], step.Nickname)
		if step.Action != chatroom.Change && step.Nickname != users[step.User].Nickname {
			revised++
		}
	}
	why := v.Say("chatroom.why", "count", revised)
	if revised == 0 {
		why = v.Say("chatroom.why.none")
	}
	return lesson.Working{
		Opening: v.Say("chatroom.opening"),
		Steps: lesson.Then(
			lesson.Each(users, func(i int, user chatroom.User) string {
				return chat.Code(user.ID) + " " + history(histories[i])
			}),
			lesson.Lines(v.Say("chatroom.messages")),
			lesson.Each(steps, func(_ int, step chatroom.Step) string {
				return messageLine(v, step, users[step.User])
			})),
		Why: why,
	}
}

// history shows the last few of a user's nicknames, and the one that counts in bold.
func history(nicknames []string) string {
	const shown = 4
	nicknames = slices.Compact(slices.Clone(nicknames))
	if len(nicknames) > shown {
		nicknames = append([]string{"…"}, nicknames[len(nicknames)-shown:]...)
	}
	last := len(nicknames) - 1
	nicknames[last] = "**" + nicknames[last] + "**"
	return strings.Join(nicknames, " → ")
}

func messageLine(v *locale.Voice, step chatroom.Step, user chatroom.User) string {
	if step.Action == chatroom.Change {
		return ""
	}
	key := "chatroom.step"
	if step.Nickname != user.Nickname {
		key = "chatroom.step.revised"
	}
	return v.Say(key, "entry", chat.Code(string(step.Action)+" "+user.ID),
		"message", step.Action.Message(user.Nickname), "then", step.Nickname)
}

// generate shares few nicknames among its users. A long log mostly has many users, messages and renames,
// which is the worst case for a solution that rescans its messages.
func generate(g *gen.Gen, entries int) (in chatroom.Input) {
	const longestWithFewUsers = 12
	ids := someIDs(g)[:g.Between(1, 4)]
	nicknames := someNames(g)[:g.Between(2, 4)]
	if entries > longestWithFewUsers {
		for i := range gen.OneOf(g, 10, entries/4, entries/2, entries) {
			ids = append(ids, "uid"+strconv.Itoa(i))
			nicknames = append(nicknames, g.Word(g.Edgy(1, chatroom.MaxName), "AZaz09"))
		}
	}
	isInside := map[string]bool{}
	for range entries {
		id := gen.OneOf(g, ids...)
		action := chatroom.Enter
		if isInside[id] {
			action = gen.OneOf(g, chatroom.Leave, chatroom.Change)
		}
		isInside[id] = action != chatroom.Leave
		entry := string(action) + " " + id
		if action != chatroom.Leave {
			entry += " " + gen.OneOf(g, nicknames...)
		}
		in.Record = append(in.Record, entry)
	}
	return in
}

// someNames are mostly easy to confuse, by case or with an action.
func someNames(g *gen.Gen) []string {
	return gen.Shuffled(g, gen.OneOf(g,
		[]string{"A", "B", "a", "b"},
		[]string{"Con", "Muzi", "Ryan", "Prodo"},
		[]string{"neo", "Neo", "NEO", "neO"},
		[]string{"Enter", "Leave", "Change", "Leaver"}))
}

// someIDs may also be confused as parts of each other, as numbers, or by their ends.
func someIDs(g *gen.Gen) []string {
	if !g.OneIn(2) {
		return someNames(g)
	}
	return gen.Shuffled(g, gen.OneOf(g,
		[]string{"uid1", "uid12", "uid123", "uid2"},
		[]string{"10", "010", "00", "1e1"},
		[]string{"Zz34567890", "Zz34567891", "Az34567890", "Zz3456789"}))
}
