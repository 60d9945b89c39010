package night

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/rules"
)

const (
	// mostAtEach is the size of the largest table, once there are several.
	mostAtEach = 6
	// mostKeptInStep is up to how many tables a secret move shows on the boards of the others at its table.
	// Past that it waits for the round to close, or those edits would hold up the ones that matter.
	mostKeptInStep = 4
)

// Pause is the time between two stages.
func (n *Night) Pause() time.Duration { return n.Round / 3 }

// deal begins the next stage, and returns who sits at each of its tables. If it cannot be played, the night ends.
func (n *Night) deal(random *rand.Rand) (tables [][]int) {
	players := n.Standings()[:n.Count(Player.IsIn)]
	if n.Count(Player.IsPersonIn) == 0 {
		n.finish()
		return nil
	} else if n.Stage == 0 && len(players) > rules.MaxSeats {
		random.Shuffle(len(players), func(a, b int) { players[a], players[b] = players[b], players[a] })
	}
	tables = split(players)
	n.Stage++
	n.Phase = Playing
	n.Due = time.Time{}
	n.Tables = make([]Progress, len(tables))
	for number, seats := range tables {
		n.Tables[number].Round = 1
		for seat, i := range seats {
			n.Players[i].Entries = append(n.Players[i].Entries, Entry{Stage: n.Stage, Table: number, Seat: seat})
			n.Players[i].opensRound = true
		}
	}
	n.opensRound = true
	n.changeAll()
	return tables
}

// split keeps the players' order. No two tables differ by more than one seat.
func split(players []int) (tables [][]int) {
	if len(players) <= rules.MaxSeats {
		return [][]int{players}
	}
	for left := (len(players) + mostAtEach - 1) / mostAtEach; left > 0; left-- {
		size := (len(players) + left - 1) / left
		tables = append(tables, players[:size])
		players = players[size:]
	}
	return tables
}

// follow takes in a change that a person, or the clock, has made at one of the stage's tables.
func (n *Night) follow(number int, t *rules.Table, person string, now time.Time) {
	progress := Progress{Round: t.Round(), IsOver: !t.IsOpen(), IsRevealing: t.IsRevealing}
	hasMovedOn := progress != n.Tables[number]
	opensRound := hasMovedOn && !progress.IsOver
	n.opensRound = n.opensRound || opensRound && len(n.Tables) == 1
	n.Tables[number] = progress
	if hasMovedOn || len(n.Tables) == 1 {
		n.Version++
	}
	for i, p := range n.Players {
		entry := p.Entry(n.Stage)
		if entry == nil || entry.Table != number {
			continue
		}
		if hasMovedOn || len(n.Tables) <= mostKeptInStep || p.ID == person {
			n.Players[i].Version++
		}
		n.Players[i].opensRound = p.opensRound || opensRound
		seat := t.Seats[entry.Seat]
		if !entry.HasQuit && (seat.Dropped > 0 || progress.IsOver && !seat.Stayed()) {
			entry.HasQuit = true
			n.withdraw(i, now)
		}
		entry.Place = seat.Place
		entry.HasNotMoved = progress.IsOver && !seat.IsComputer() && !seat.HasMoved()
		if progress.IsOver && !entry.HasQuit && !entry.HasNotMoved {
			entry.Points = pointsOf(entry.Seat, t.Seats)
		}
	}
	if !slices.ContainsFunc(n.Tables, func(p Progress) bool { return !p.IsOver }) {
		n.closeStage(now)
	}
}

func (n *Night) closeStage(now time.Time) {
	if n.Stage == len(n.Programme.Games) {
		n.finish()
		return
	}
	n.Phase, n.Due = Paused, now.Add(n.Pause())
	n.changeAll()
}

func (n *Night) finish() {
	if n.Count(Player.IsContender) == 0 {
		n.end(Deserted)
	} else {
		n.end(Finished)
	}
}
