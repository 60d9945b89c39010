package chatroom

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/chatroom"
)

// someLog makes entries that make sense, for the IDs that it is given in turn.
func someLog(random *rand.Rand, entries int, nextID func() string, nicknames []string) (in chatroom.Input) {
	isInside := map[string]bool{}
	for range entries {
		id, action := nextID(), chatroom.Enter
		if isInside[id] {
			action = puzzle.OneOf(random, chatroom.Leave, chatroom.Change)
		}
		isInside[id] = action != chatroom.Leave
		entry := string(action) + " " + id
		if action != chatroom.Leave {
			entry += " " + puzzle.OneOf(random, nicknames...)
		}
		in.Record = append(in.Record, entry)
	}
	return in
}

// someNames are easy to confuse: by case, as parts of each other, as numbers, by their ends, or with an action.
func someNames(random *rand.Rand, usual ...string) []string {
	names := puzzle.OneOf(random, usual, usual, usual,
		[]string{"uid1", "uid12", "uid123", "uid2"},
		[]string{"neo", "Neo", "NEO", "neO"},
		[]string{"10", "010", "00", "1e1"},
		[]string{"Zz34567890", "Zz34567891", "Az34567890", "Zz3456789"},
		[]string{"Enter", "Leave", "Change", "Leaver"})
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names
}

// generate shares few nicknames among its users. A long log mostly has many users, messages and renames,
// which is the worst case for a solution that rescans its messages.
func generate(random *rand.Rand, entries int) chatroom.Input {
	const longestWithFewUsers = 12
	ids := someNames(random, "uid1234", "uid4567", "a", "b")[:puzzle.Between(random, 1, 4)]
	nicknames := someNames(random, "Muzi", "Prodo", "Ryan", "Con")[:puzzle.Between(random, 2, 4)]
	if entries > longestWithFewUsers {
		for i := range puzzle.OneOf(random, 10, entries/4, entries/2, entries) {
			ids = append(ids, "uid"+strconv.Itoa(i))
			nicknames = append(nicknames, puzzle.Word(random, puzzle.Edgy(random, 1, chatroom.MaxName), "AZaz09"))
		}
	}
	return someLog(random, entries, func() string { return puzzle.OneOf(random, ids...) }, nicknames)
}

// question has two messages, or three if somebody comes back, so that its answer fits a button.
func question(random *rand.Rand) chatroom.Input {
	messages := puzzle.OneOf(random, 2, 2, 3)
	for {
		nextID := func() string { return puzzle.OneOf(random, "u1", "u2") }
		in := someLog(random, puzzle.Between(random, 4, 6), nextID, []string{"A", "B", "C"})
		steps, users := chatroom.Steps(in)
		entries := strings.Count(strings.Join(in.Record, " "), string(chatroom.Enter))
		isRevised := steps[0].Nickname != users[0].Nickname
		hasNoEcho := len(slices.Compact(steps)) == len(in.Record)
		if len(chatroom.Solve(in)) == messages && isRevised && hasNoEcho && (messages == 2 || entries > len(users)) {
			return in
		}
	}
}

// cuts takes out some entries, with those that then make no sense, or it simplifies an ID or a nickname throughout.
func cuts(in chatroom.Input) iter.Seq[chatroom.Input] {
	return func(yield func(chatroom.Input) bool) {
		for from, to := range puzzle.Spans(len(in.Record)) {
			if !yield(mended(puzzle.Without(in.Record, from, to))) {
				return
			}
		}
		for _, records := range []iter.Seq[[]string]{
			puzzle.Rewordings(in.Record, []int{1}, "a", "b", "c"),
			puzzle.Rewordings(in.Record, []int{2}, "A", "B", "C"),
			puzzle.Rewordings(in.Record, []int{1, 2}, "a"),
		} {
			for record := range records {
				if !yield(chatroom.Input{Record: record}) {
					return
				}
			}
		}
	}
}

func mended(record []string) (in chatroom.Input) {
	isInside := map[string]bool{}
	for _, entry := range record {
		words := strings.Split(entry, " ")
		action, id := chatroom.Action(words[0]), words[1]
		if isInside[id] != (action == chatroom.Enter) {
			isInside[id] = action != chatroom.Leave
			in.Record = append(in.Record, entry)
		}
	}
	return in
}
