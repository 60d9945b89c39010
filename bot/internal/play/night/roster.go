package night

import (
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/games"
)

// Refusal is why something is not allowed at a night. The zero Refusal is none.
type Refusal string

// The refusals.
const (
	AlreadyIn   Refusal = "already_in"
	NotIn       Refusal = "not_in"
	Full        Refusal = "full"
	TooLate     Refusal = "too_late" // no game is left for a newcomer
	HostOnly    Refusal = "host_only"
	NotAllowed  Refusal = "not_allowed" // to call the night off
	Started     Refusal = "started"
	NotStarted  Refusal = "not_started"
	Over        Refusal = "over"
	Unconfirmed Refusal = "unconfirmed"
	LastGame    Refusal = "last_game" // a night needs one
)

// join signs a person up, or brings back one who was withdrawn. After the start, they play from the next stage on.
func (n *Night) join(person rules.Person, now time.Time) Refusal {
	i := n.PlayerOf(person.ID)
	switch {
	case !n.IsOpen():
		return Over
	case i != Nobody && n.Players[i].IsIn():
		return AlreadyIn
	case i == Nobody && n.Stage >= len(n.Programme.Games):
		return TooLate
	case n.Count(Player.IsPersonIn) == MaxPeople, i == Nobody && len(n.Players) == maxPlayers:
		return Full
	case i == Nobody:
		i = len(n.Players)
		n.Players = append(n.Players, Player{})
	}
	n.Players[i].Person = person
	n.Players[i].IsWithdrawn = false
	if n.Host == Nobody {
		n.Host = i
	}
	n.Players[i].Version++
	n.rosterChanged(now)
	return ""
}

func (n *Night) rosterChanged(now time.Time) {
	n.Version++
	if n.Phase == SigningUp && len(n.Players) == 0 {
		n.end(Lapsed)
	} else if n.Phase == SigningUp && n.StartsAt.IsZero() {
		n.Due = now.Add(rules.LobbyLife)
	}
}

// withdraw takes a player out. After the start they keep their number and their points, in case they come back.
func (n *Night) withdraw(i int, now time.Time) {
	n.Players[i].IsWithdrawn = true
	n.Players[i].Version++
	if n.Phase == SigningUp {
		n.Players = slices.Delete(n.Players, i, i+1)
	}
	if n.Host == i {
		n.Host = slices.IndexFunc(n.Players, Player.IsPersonIn)
	}
	n.rosterChanged(now)
}

func (n *Night) mayStart(person string) Refusal {
	switch {
	case !n.IsOpen():
		return Over
	case n.Phase != SigningUp:
		return Started
	case !n.isHost(person):
		return HostOnly
	}
	return ""
}

// addComputersIfAlone gives a host who is alone one of each level.
func (n *Night) addComputersIfAlone() {
	if len(n.Players) == 1 {
		n.Players = append(n.Players, Player{Level: games.Easy}, Player{Level: games.Normal}, Player{Level: games.Hard})
	}
}

func (n *Night) isHost(person string) bool { return n.Host != Nobody && n.Host == n.PlayerOf(person) }

// IsWaiting reports whether a player is in, and has to wait for the next stage to get a seat.
func (n *Night) IsWaiting(i int) bool {
	entry := n.Players[i].Entry(n.Stage)
	return n.Players[i].IsIn() && (entry == nil || entry.HasQuit) && n.IsOpen() && n.Stage < len(n.Programme.Games)
}
