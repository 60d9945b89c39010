// Package night runs a game night: one stage for each game, at ordinary tables, and one champion.
// The methods of Night are pure. Service stores nights, and deals their tables.
package night

import (
	"fmt"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/games"
)

const (
	// MaxPeople is how many can be in a night at once.
	MaxPeople = 64
	// maxPlayers also counts those who have gone, and keep their points.
	maxPlayers = 2 * MaxPeople
	// Nobody stands where the number of a player is wanted, and there is none.
	Nobody = -1
)

// Phase is how far a night has come. The values are stored.
type Phase string

// The phases.
const (
	SigningUp Phase = "signup"
	Playing   Phase = "playing"
	Paused    Phase = "paused"   // between two stages
	Finished  Phase = "finished" // with a champion
	Lapsed    Phase = "lapsed"   // without having started
	Deserted  Phase = "deserted" // by all its players
	CalledOff Phase = "off"
)

// Programme names the games of a night.
type Programme struct {
	Games []string `json:"games"`
}

// Player is a person or a computer. A player's number is their index, which stays the same once the night has started.
type Player struct {
	rules.Person `json:"-"`

	Level       games.Level `json:"level,omitempty"` // of a computer
	IsWithdrawn bool        `json:"withdrawn,omitempty"`
	Entries     []Entry     `json:"entries,omitempty"`
	// Rank, if set, puts the player ahead of all who have a higher one or none, whatever their points.
	Rank int `json:"rank,omitempty"`
	// Version rises with each change that their private board shows.
	Version int `json:"version,omitempty"`

	opensRound bool // since it was loaded, on their private board
}

// Entry is a player's part in one stage.
type Entry struct {
	Stage   int  `json:"stage"`
	Table   int  `json:"table"`
	Seat    int  `json:"seat"`
	Place   int  `json:"place,omitempty"` // 0 until the table's game is over
	Points  int  `json:"points,omitempty"`
	HasQuit bool `json:"quit,omitempty"` // left or timed out
	// HasNotMoved is set once the game is over, of a person who made no move in it.
	HasNotMoved bool `json:"idle,omitempty"`
}

// Progress is how far one of the stage's tables has come.
type Progress struct {
	Round       int  `json:"round"`
	IsOver      bool `json:"over,omitempty"`
	IsRevealing bool `json:"reveal,omitempty"`
}

// Night is one game night. Its JSON is stored, and so names nobody.
type Night struct {
	ID              string    `json:"-"`
	Group           string    `json:"-"`
	Channel         string    `json:"-"`
	Language        string    `json:"-"`
	IsForcedPrivate bool      `json:"-"` // so only its host sees it
	Due             time.Time `json:"-"` // of the sign-up or the pause

	Phase     Phase         `json:"phase"`
	Programme Programme     `json:"programme"`
	Round     time.Duration `json:"round"`
	Players   []Player      `json:"players"`
	Host      int           `json:"host"`
	// Stage is the game that runs or has just ended, from 1.
	Stage  int        `json:"stage"`
	Tables []Progress `json:"tables,omitempty"`

	// StartsAt is set if the sign-up lasts until a set time. CanPost then says whether the bot can start it unasked.
	StartsAt time.Time `json:"starts_at,omitzero"`
	CanPost  bool      `json:"post,omitempty"`
	// IsLate is set if the bot could have started it, and was away at its time.
	IsLate bool `json:"late,omitempty"`
	// StartEdition is that of its StartPost, if it has one.
	StartEdition int `json:"start_edition,omitempty"`

	CanAttach bool `json:"attach,omitempty"`
	// Version rises with each change that the public message shows.
	Version int `json:"version"`

	opensRound bool // since it was loaded, on the public message
}

// IsOpen reports whether the night goes on.
func (n *Night) IsOpen() bool { return n.Phase == SigningUp || n.Phase == Playing || n.Phase == Paused }

// GameOf names the game of a stage.
func (n *Night) GameOf(stage int) string { return n.Programme.Games[stage-1] }

// TableID is the id of one of the stage's tables.
func (n *Night) TableID(number int) string {
	return fmt.Sprintf("%s/%d.%d", n.ID, n.Stage, number)
}

// PlayerOf returns a person's number, or Nobody.
func (n *Night) PlayerOf(person string) int {
	return slices.IndexFunc(n.Players, func(p Player) bool { return p.ID == person && person != "" })
}

// Count counts the players that match.
func (n *Night) Count(matches func(Player) bool) (count int) {
	for _, p := range n.Players {
		if matches(p) {
			count++
		}
	}
	return count
}

// IsIn reports whether the player can still become the champion.
func (p Player) IsIn() bool { return !p.IsWithdrawn }

// hasPlayed reports whether the player has moved in a game that is over.
func (p Player) hasPlayed() bool {
	return slices.ContainsFunc(p.Entries, func(e Entry) bool { return e.Place > 0 && !e.HasNotMoved })
}

// IsContender reports whether the player would be ranked if the night ended now.
func (p Player) IsContender() bool { return p.IsIn() && p.hasPlayed() }

// IsPersonIn is IsIn for a person, and false for a computer.
func (p Player) IsPersonIn() bool { return p.IsIn() && p.Level == 0 }

// Entry returns the player's part in a stage, or nil.
func (p Player) Entry(stage int) *Entry {
	if i := slices.IndexFunc(p.Entries, func(e Entry) bool { return e.Stage == stage }); i >= 0 {
		return &p.Entries[i]
	}
	return nil
}

// changeAll notes a change that the public message and every private board show.
func (n *Night) changeAll() {
	n.Version++
	for i := range n.Players {
		n.Players[i].Version++
	}
}

func (n *Night) end(how Phase) {
	n.Phase = how
	n.Due = time.Time{}
	n.changeAll()
}
