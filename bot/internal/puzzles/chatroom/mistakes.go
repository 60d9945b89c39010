package chatroom

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/chatroom"
)

func mistakes() []lesson.Mistake[chatroom.Input, []string] {
	return []lesson.Mistake[chatroom.Input, []string]{
		lesson.Wrong("name_at_the_time", neverRevises),
		lesson.Wrong("reentry_keeps_name", renamesOnChangeOnly),
		lesson.Wrong("leave_erases_name", erasesTo("undefined"), erasesTo("null"), erasesTo(""), crashesOnErased),
		lesson.Wrong("renames_by_nickname", renamesByNickname),
		lesson.Wrong("id_text_replace", replacesIDs),
		lesson.Wrong("keyword_anywhere", searchesEntry, searchesEntryForMessages),
	}
}

// written returns the messages, each under its own step's nickname.
func written(steps []chatroom.Step) []string {
	messages := []string{}
	for _, step := range steps {
		if step.Action != chatroom.Change {
			messages = append(messages, step.Action.Message(step.Nickname))
		}
	}
	return messages
}

// writtenFrom returns the messages under the nicknames of a table.
func writtenFrom(steps []chatroom.Step, users []chatroom.User) []string {
	for i, step := range steps {
		steps[i].Nickname = users[step.User].Nickname
	}
	return written(steps)
}

func neverRevises(in chatroom.Input) []string {
	steps, _ := chatroom.Steps(in)
	return written(steps)
}

func renamesOnChangeOnly(in chatroom.Input) []string {
	steps, users := chatroom.Steps(in)
	isKnown := make([]bool, len(users))
	for _, step := range steps {
		if step.Action == chatroom.Change || !isKnown[step.User] {
			users[step.User].Nickname = step.Nickname
		}
		isKnown[step.User] = true
	}
	return writtenFrom(steps, users)
}

// erasesTo gives a blank to each user who stays away.
func erasesTo(blank string) func(chatroom.Input) []string {
	return func(in chatroom.Input) []string {
		steps, users := chatroom.Steps(in)
		for _, step := range steps {
			users[step.User].Nickname = step.Nickname
			if step.Action == chatroom.Leave {
				users[step.User].Nickname = blank
			}
		}
		return writtenFrom(steps, users)
	}
}

func crashesOnErased(in chatroom.Input) []string {
	messages := erasesTo("")(in)
	lesson.CrashIf(slices.Contains(messages, chatroom.Leave.Message("")))
	return messages
}

func renamesByNickname(in chatroom.Input) []string {
	steps, users := chatroom.Steps(in)
	current := make([]string, len(users))
	for i, step := range steps {
		for earlier := range i {
			if steps[earlier].Nickname == current[step.User] {
				steps[earlier].Nickname = step.Nickname
			}
		}
		current[step.User] = step.Nickname
	}
	return written(steps)
}

// replacesIDs gives up on a long name, since a name can grow at each replacement.
func replacesIDs(in chatroom.Input) []string {
	const longestName = 1000
	steps, users := chatroom.Steps(in)
	shown := make([]chatroom.User, len(users))
	for i := range users {
		name := users[i].ID
		for _, user := range users {
			name = strings.ReplaceAll(name, user.ID, user.Nickname)
			lesson.HangIf(len(name) > longestName)
		}
		shown[i].Nickname = name
	}
	return writtenFrom(steps, shown)
}

func actionFoundIn(entry string) chatroom.Action {
	for _, action := range []chatroom.Action{chatroom.Enter, chatroom.Leave} {
		if strings.Contains(entry, string(action)) {
			return action
		}
	}
	return chatroom.Change
}

// searchesEntry crashes on a Leave that it takes for an Enter, which has no third word.
func searchesEntry(in chatroom.Input) []string {
	steps, users := chatroom.Steps(in)
	for i, step := range steps {
		steps[i].Action = actionFoundIn(in.Record[i])
		if steps[i].Action != chatroom.Leave {
			lesson.CrashIf(step.Action == chatroom.Leave)
			users[step.User].Nickname = step.Nickname
		}
	}
	return writtenFrom(steps, users)
}

// searchesEntryForMessages has the right table, from the entries with three words.
func searchesEntryForMessages(in chatroom.Input) []string {
	steps, users := chatroom.Steps(in)
	for i, entry := range in.Record {
		steps[i].Action = actionFoundIn(entry)
	}
	return writtenFrom(steps, users)
}
