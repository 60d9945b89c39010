// Package playable says what tables and dailies need of a puzzle that can be played: its words and its controls.
package playable

import (
	"math/rand/v2"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games"
)

// TableGame makes the matches that are played at a table.
type TableGame interface {
	NewMatch(terms Terms, random *rand.Rand) Match
	LoadMatch(data []byte) (Match, error)
	// RoundFactor is the length of a round, as a multiple of the usual.
	RoundFactor() int
}

// Terms are what a match is dealt for. IsSlow is set if each round may take a day.
type Terms struct {
	Seats  int
	IsSlow bool
	Theme  string
	Length int
	// Stale names what the channel's last game has asked.
	Stale []string
}

// Match is a table game and how it shows. Nothing in it names a player.
type Match interface {
	games.Match

	// Stage says where the match stands, such as "throw 2 of 3".
	Stage(v *locale.Voice) string
	// Line gives a seat's score, short enough to follow a name on a phone, and what last happened to it and why.
	Line(v *locale.Voice, seat int, over bool) (score, detail string)
	// Prompt says what to do now.
	Prompt(v *locale.Voice, name Names) string
	// Epilogue closes the last board.
	Epilogue(v *locale.Voice) string
	// Actions is the first row of buttons.
	Actions(v *locale.Voice) []Action
	// Describe names a move of the current round.
	Describe(v *locale.Voice, move games.Move) string
	// Review judges a seat's play in a finished match.
	Review(v *locale.Voice, seat int) string
	// Picture is for the last board, which lists the seats in the given order,
	// each with the Badge of its position. It may be nil.
	Picture(v *locale.Voice, order []int) *chat.Picture
}

// Names gives a seat's name, as its board writes it.
type Names func(seat int) string

// Of lists several.
func (name Names) Of(seats []int) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = name(seat)
	}
	return strings.Join(names, ", ")
}

// Narrator is a Match that tells of the round that has just closed. Before the first has, it says nothing.
type Narrator interface {
	// News is one line on something striking, or "" if there was nothing. The board then tells who leads.
	News(v *locale.Voice, name Names) string
	// Spoils says who took what, or "".
	Spoils(v *locale.Voice, name Names) string
	// Margins are the widest lead, in Points, of a close finish, and the narrowest of a rout.
	Margins() (narrow, rout int)
}

// Illustrated is a Match or Challenge whose rounds may have a picture.
type Illustrated interface {
	// RoundPicture takes the viewer's draft, which is nil on a board that asks them for no keys.
	RoundPicture(v *locale.Voice, draft []games.Move) *chat.Picture
}

// Typist is a Match or Challenge whose moves are typed into a form.
type Typist interface {
	Form(v *locale.Voice) chat.Form
	ReadMove(text string) (games.Move, error)
}

// Holder is a Match in which each player has a hand to look at.
type Holder interface {
	Hand(v *locale.Voice, seat int) string
}

// Verb is what a control does. Posted messages hold these values.
type Verb string

// The verbs.
const (
	Pick    Verb = "pick"   // make the action's Move
	Type    Verb = "type"   // open the Typist's form
	Compose Verb = "pad"    // open the Composer's pad
	Random  Verb = "random" // make the match's fallback move
	Key     Verb = "key"    // add the action's Move to the pad's draft
	Fill    Verb = "fill"   // make the draft that of the action's Move
	Undo    Verb = "undo"   // take the draft's last key back
	Fire    Verb = "fire"   // make the draft's move
)

// Action is a button or a menu entry of a game.
type Action struct {
	Verb         Verb
	Move         games.Move
	Label, Emoji string
	Disabled     bool
	Selected     bool
	Quiet        bool // not the main thing to press
}
