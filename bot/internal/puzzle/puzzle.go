// Package puzzle says what the bot needs of a puzzle: its calculator, words, controls and pictures.
// Each package under puzzles makes one Puzzle, from a Def.
package puzzle

import (
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

// Puzzle is one of Kakao's problems: its calculator, and whatever else has been made of it.
type Puzzle struct {
	// Name is what people call it by, and is stored with what they do.
	Name string
	// Words holds its catalogue files, whose keys start with "NAME.".
	Words     fs.FS
	Source    Source
	Signature signature.Signature
	// HasNotation is set if its Def has one, and so it has a slash command.
	HasNotation bool
	// HasQuestions is set if its Def has a Quiz.
	HasQuestions bool
	Examples     []Example
	Calculator
	Coach *coach.Coach
	// Each of these may be nil.
	Table TableGame
	Daily Daily
}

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
}

// Themed is a TableGame that asks about puzzles. Its theme is the key of a Shelf, or names with spaces between.
type Themed interface {
	// Puzzles lists those that it can ask about.
	Puzzles() List
}

// Daily makes daily and practice puzzles.
type Daily interface {
	NewChallenge(random *rand.Rand) Challenge
	LoadChallenge(data []byte) (Challenge, error)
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

// Illustrated is a Match whose rounds may have a picture.
type Illustrated interface {
	RoundPicture(v *locale.Voice) *chat.Picture
}

// Examiner is a Match whose rounds each have a working, to be shown once it is over.
type Examiner interface {
	// Worked names the puzzle of each round that was played.
	Worked() []string
	Working(v *locale.Voice, index int) Explanation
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

// Menu is a puzzle's menu, whose entries all Pick.
type Menu struct {
	Placeholder string
	Entries     []Action
}

// Try is the moves of one try at a puzzle, whole or in the making.
type Try []games.Move

// Challenge is a daily or practice puzzle and how it shows.
type Challenge interface {
	json.Marshaler

	// Brief states the puzzle, and shows the try in the making.
	Brief(v *locale.Voice, draft Try) string
	Controls(v *locale.Voice, draft Try) ([]Menu, []Action)
	// Enter adds a move to a try, and reports whether that finished it. Its error is a *chat.Refusal.
	Enter(draft Try, move games.Move) (next Try, finished bool, err error)
	IsSolvedBy(try Try) bool
	// IsNear reports whether a try that failed came close, and NearMeans says in a few words how close that is.
	IsNear(failed Try) bool
	NearMeans(v *locale.Voice) string
	// NextDraft is what the next try starts from, after one that failed.
	NextDraft(failed Try) Try
	// Describe gives a finished try's line.
	Describe(v *locale.Voice, try Try) string
	Solution(v *locale.Voice) string
}
