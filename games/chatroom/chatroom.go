// Package chatroom writes a chat room's notices, under each user's last nickname. It is Programmers problem 42888.
package chatroom

import (
	"cmp"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxEntries = 100_000
	MaxName    = 10 // of an ID, and of a nickname
)

// The faults of an entry. Text is the ID or the nickname.
const (
	NameLength    games.Kind = "chatroom.name_length" // it has Got characters, and may have Least to Want
	NotInside     games.Kind = "chatroom.not_inside"
	AlreadyInside games.Kind = "chatroom.already_inside"
)

// Action is the first word of an entry.
type Action string

// The actions.
const (
	Enter  Action = "Enter"
	Leave  Action = "Leave"
	Change Action = "Change"
)

// Message is what the room shows for an action. It is "" for a Change.
func (a Action) Message(nickname string) string {
	switch a {
	case Enter:
		return nickname + "님이 들어왔습니다."
	case Leave:
		return nickname + "님이 나갔습니다."
	default:
		return ""
	}
}

// Input is the arguments of solution(…).
type Input struct {
	Record []string `json:"record"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("record").Entries(len(in.Record), 1, MaxEntries); err != nil {
		return err
	}
	isInside := make(map[string]bool, len(in.Record)/2)
	for i, entry := range in.Record {
		place := limit.Of("record", i)
		if err := checkForm(place, entry); err != nil {
			return err
		}
		action, id, _ := split(entry)
		switch wasInside := isInside[id]; {
		case action == Enter && wasInside:
			return place.Broken(games.InputError{Kind: AlreadyInside, Text: id})
		case action != Enter && !wasInside:
			return place.Broken(games.InputError{Kind: NotInside, Text: id})
		}
		isInside[id] = action != Leave
	}
	return nil
}

func checkForm(place limit.Place, entry string) error {
	action, id, nickname := split(entry)
	switch spaces := strings.Count(entry, " "); {
	case action != Enter && action != Leave && action != Change:
		return place.Misshapen(entry, "Enter ID NICK | Leave ID | Change ID NICK")
	case action == Leave && (spaces != 1 || id == ""):
		return place.Misshapen(entry, "Leave ID")
	case action != Leave && (spaces != 2 || id == "" || nickname == ""):
		return place.Misshapen(entry, string(action)+" ID NICK")
	}
	return cmp.Or(checkName(place, id), checkName(place, nickname))
}

// checkName names the word in its fault, where limit's Text would speak of the whole entry's length.
func checkName(place limit.Place, name string) error {
	for _, c := range name {
		if (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9') {
			return place.Broken(games.InputError{Kind: games.BadCharacter, Text: string(c), Allowed: "A-Z a-z 0-9"})
		}
	}
	if len(name) > MaxName {
		return place.Broken(games.InputError{Kind: NameLength, Text: name, Got: len(name), Least: 1, Want: MaxName})
	}
	return nil
}

func split(entry string) (action Action, id, nickname string) {
	first, rest, _ := strings.Cut(entry, " ")
	id, nickname, _ = strings.Cut(rest, " ")
	return Action(first), id, nickname
}

// User is one ID.
type User struct {
	ID       string
	Nickname string // the last, which all of the user's messages show
}

// Step is one entry.
type Step struct {
	Action   Action
	User     int    // an index into the users
	Nickname string // just after this entry
}

// Steps reads a valid input. It also returns the users, in the order in which they first enter.
func Steps(in Input) (steps []Step, users []User) {
	steps = make([]Step, len(in.Record))
	users = make([]User, 0, len(in.Record))
	indexes := make(map[string]int, len(in.Record))
	for i, entry := range in.Record {
		action, id, nickname := split(entry)
		user, isKnown := indexes[id]
		if !isKnown {
			user = len(users)
			indexes[id] = user
			users = append(users, User{ID: id})
		}
		if action != Leave {
			users[user].Nickname = nickname
		}
		steps[i] = Step{action, user, users[user].Nickname}
	}
	return steps, users
}

// Solve returns the messages that a valid input leaves in the room.
func Solve(in Input) []string {
	steps, users := Steps(in)
	messages := make([]string, 0, len(steps))
	for _, step := range steps {
		if step.Action != Change {
			messages = append(messages, step.Action.Message(users[step.User].Nickname))
		}
	}
	return messages
}
