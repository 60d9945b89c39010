// Package chatroom shows the open chat room.
package chatroom

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/chatroom"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[chatroom.Input, []string]{
		Name: "chatroom", Files: files,
		Source: puzzle.Source{
			Number: 42888, Level: 2,
		},
		Validate: chatroom.Input.Validate, Solve: chatroom.Solve, Explain: explain,
		Examples: []puzzle.Example{{
			Input:  `["Enter uid1234 Muzi","Enter uid4567 Prodo","Leave uid1234","Enter uid1234 Prodo","Change uid4567 Ryan"]`,
			Answer: `["Prodo님이 들어왔습니다.","Ryan님이 들어왔습니다.","Prodo님이 나갔습니다.","Prodo님이 들어왔습니다."]`,
		}},
		Mistakes: mistakes(), Generate: generate, Cuts: cuts,
		Sizes: []int{2, 4, 7, 12, 200, 5000, chatroom.MaxEntries}, Quick: 4,
		Quiz: &puzzle.Quiz[chatroom.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

// explain settles the table of nicknames first, and only then writes the messages.
func explain(v *locale.Voice, in chatroom.Input) puzzle.Working {
	steps, users := chatroom.Steps(in)
	histories, revised := make([][]string, len(users)), 0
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
	return puzzle.Working{
		Opening: v.Say("chatroom.opening"), Why: why,
		Steps: func(yield func(string) bool) {
			for i, user := range users {
				if !yield(chat.Code(user.ID) + " " + history(histories[i])) {
					return
				}
			}
			heading := v.Say("chatroom.messages")
			for _, step := range steps {
				if step.Action == chatroom.Change {
					continue
				}
				if !yield(chat.Lines(heading, messageLine(v, step, users[step.User]))) {
					return
				}
				heading = ""
			}
		},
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
	key := "chatroom.step"
	if step.Nickname != user.Nickname {
		key = "chatroom.step.revised"
	}
	return v.Say(key, "entry", chat.Code(string(step.Action)+" "+user.ID),
		"message", step.Action.Message(user.Nickname), "then", step.Nickname)
}

func pose(_ *locale.Voice, in chatroom.Input) string { return chat.Block(in.Record...) }
