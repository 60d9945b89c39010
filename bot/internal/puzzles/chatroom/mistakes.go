package chatroom

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/chatroom"
)

func mistakes() []puzzle.Mistake[chatroom.Input] {
	shared := &puzzle.SharedReading[chatroom.Input, log]{
		Read: logOf, IsSame: func(a, b chatroom.Input) bool { return slices.Equal(a.Record, b.Record) },
	}
	return []puzzle.Mistake[chatroom.Input]{
		shared.Wrong("name_at_the_time", neverRevises),
		shared.Wrong("reentry_keeps_name", renamesOnChangeOnly),
		shared.Wrong("leave_erases_name", erasesTo("undefined"), erasesTo("null"), erasesTo(""), crashesOnErased),
		shared.Wrong("renames_by_nickname", renamesByNickname),
		shared.Wrong("id_text_replace", replacesIDs),
		shared.Wrong("keyword_anywhere", searchesEntry, searchesEntryForMessages),
		puzzle.Wrong("too_slow", rescansMessages).AtScale(),
	}
}

type log struct {
	record []string
	steps  []chatroom.Step
	users  []chatroom.User
}

func logOf(in chatroom.Input) log {
	steps, users := chatroom.Steps(in)
	return log{in.Record, steps, users}
}

// copied returns steps and users that a variant may change.
func (l log) copied() ([]chatroom.Step, []chatroom.User) {
	return slices.Clone(l.steps), slices.Clone(l.users)
}

// written returns the messages, each under its own step's nickname.
// Nothing in them needs escaping, and an encoder would take most of a diagnosis's time on a long log.
func written(steps []chatroom.Step) coach.Result {
	const usualBytes = 40
	list := make([]byte, 0, usualBytes*len(steps))
	for _, step := range steps {
		if step.Action == chatroom.Change {
			continue
		}
		for _, part := range []string{`,"`, step.Nickname, step.Action.Message(""), `"`} {
			list = append(list, part...)
		}
	}
	return coach.Result{Answer: coach.Answer("[" + string(bytes.TrimPrefix(list, []byte(","))) + "]")}
}

// writtenFrom returns the messages under the nicknames of a table.
func writtenFrom(users []chatroom.User, steps []chatroom.Step) coach.Result {
	for i, step := range steps {
		steps[i].Nickname = users[step.User].Nickname
	}
	return written(steps)
}

func neverRevises(l log) coach.Result { return written(l.steps) }

func renamesOnChangeOnly(l log) coach.Result {
	steps, users := l.copied()
	isKnown := make([]bool, len(users))
	for _, step := range steps {
		if step.Action == chatroom.Change || !isKnown[step.User] {
			users[step.User].Nickname = step.Nickname
		}
		isKnown[step.User] = true
	}
	return writtenFrom(users, steps)
}

// erase gives a blank to each user who stays away.
func erase(l log, blank string) ([]chatroom.User, []chatroom.Step) {
	steps, users := l.copied()
	for _, step := range steps {
		users[step.User].Nickname = step.Nickname
		if step.Action == chatroom.Leave {
			users[step.User].Nickname = blank
		}
	}
	return users, steps
}

func erasesTo(blank string) func(log) coach.Result {
	return func(l log) coach.Result { return writtenFrom(erase(l, blank)) }
}

func crashesOnErased(l log) coach.Result {
	users, _ := erase(l, "")
	if slices.ContainsFunc(users, func(user chatroom.User) bool { return user.Nickname == "" }) {
		return coach.Crash()
	}
	return coach.Right()
}

// renamesByNickname goes backwards, so as to know at each step what the later renames make of any nickname.
func renamesByNickname(l log) coach.Result {
	steps, users := l.copied()
	current, before := make([]string, len(users)), make([]string, len(steps))
	for i, step := range steps {
		before[i], current[step.User] = current[step.User], step.Nickname
	}
	becomes := map[string]string{}
	for i, step := range slices.Backward(steps) {
		steps[i].Nickname = cmp.Or(becomes[step.Nickname], step.Nickname)
		becomes[before[i]] = steps[i].Nickname
	}
	return written(steps)
}

// replacesIDs takes time for every pair of users, and a name can grow at each, so it gives up on much of either.
func replacesIDs(l log) coach.Result {
	const mostEntries, longestName = 1000, 1000
	if len(l.record) > mostEntries {
		return coach.Timeout()
	}
	steps, users := l.copied()
	shown := make([]chatroom.User, len(users))
	for i := range users {
		name := users[i].ID
		for _, user := range users {
			name = strings.ReplaceAll(name, user.ID, user.Nickname)
			if len(name) > longestName {
				return coach.Timeout()
			}
		}
		shown[i].Nickname = name
	}
	return writtenFrom(shown, steps)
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
func searchesEntry(l log) coach.Result {
	steps, users := l.copied()
	for i, step := range steps {
		steps[i].Action = actionFoundIn(l.record[i])
		if steps[i].Action == chatroom.Leave {
			continue
		} else if step.Action == chatroom.Leave {
			return coach.Crash()
		}
		users[step.User].Nickname = step.Nickname
	}
	return writtenFrom(users, steps)
}

// searchesEntryForMessages has the right table, from the entries with three words.
func searchesEntryForMessages(l log) coach.Result {
	steps, users := l.copied()
	for i, entry := range l.record {
		steps[i].Action = actionFoundIn(entry)
	}
	return writtenFrom(users, steps)
}

func rescansMessages(in chatroom.Input) coach.Result { return coach.SlowIf(len(in.Record) >= 5000) }
