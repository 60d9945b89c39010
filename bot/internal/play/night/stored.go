package night

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const stateFormat = 1

type state struct {
	Format int `json:"v"`
	*Night
}

// loaded is a night, and what it was when it was read.
type loaded struct {
	*Night
	row           playdb.Night
	version       int
	playerVersion []int
}

func load(tx playdb.Tx, id string) (loaded, error) {
	row, err := tx.Night(id)
	if err != nil {
		return loaded{}, err
	}
	n := &Night{
		ID: row.ID, Group: row.Group, Channel: row.Channel,
		Language: row.Language, IsForcedPrivate: row.IsForcedPrivate, Due: row.Due,
	}
	stored := state{Night: n}
	if err := json.Unmarshal([]byte(row.State), &stored); err != nil || stored.Format != stateFormat ||
		len(n.Players) != len(row.Players) {
		return loaded{}, fmt.Errorf("%w (night %s: format %d, with %d of %d players)",
			store.ErrDamaged, id, stored.Format, len(row.Players), len(n.Players))
	}
	l := loaded{Night: n, row: row, version: n.Version, playerVersion: make([]int, len(n.Players))}
	for i, p := range row.Players {
		n.Players[i].Person, l.playerVersion[i] = rules.Person{ID: p.UserID, Name: p.Name}, n.Players[i].Version
	}
	return l, nil
}

func (n *Night) encode(now time.Time) (playdb.Night, error) {
	encoded, err := json.Marshal(state{stateFormat, n})
	row := playdb.Night{
		ID: n.ID, Group: n.Group, Channel: n.Channel, Language: n.Language,
		IsForcedPrivate: n.IsForcedPrivate, Due: n.Due, State: string(encoded),
		IsDueFixed: n.Phase == SigningUp && !n.StartsAt.IsZero() && !n.Due.After(n.StartsAt),
	}
	if !n.IsOpen() {
		row.EndedAt = now
	}
	champions := n.Champions()
	for i, p := range n.Players {
		row.Players = append(row.Players,
			playdb.NightPlayer{Person: store.Person{UserID: p.ID, Name: p.Name}, IsChampion: slices.Contains(champions, i)})
	}
	return row, err
}

// save stores a night, and returns the subjects whose messages are now behind, the public one first.
func (l loaded) save(tx playdb.Tx, now time.Time) (behind []repaint.Request, err error) {
	row, err := l.encode(now)
	if err == nil {
		err = tx.SaveNight(l.row, row, now)
	}
	mark := func(subject repaint.Subject, version int, opensRound bool) {
		request := repaint.Request{Subject: subject, Urgency: repaint.Live}
		if opensRound {
			request.Urgency = repaint.Hiding
		}
		behind = append(behind, request)
		if err == nil {
			err = tx.MarkChanged(store.Change{Request: request, Version: version, HasEnded: !l.IsOpen()}, now)
		}
	}
	if l.Version != l.version {
		mark(playdb.NightSubject(l.ID), l.Version, l.opensRound)
	}
	for i, p := range l.Players {
		// Nobody has a private board before the start, or before they have joined.
		if l.Stage > 0 && i < len(l.playerVersion) && p.ID != "" && p.Version != l.playerVersion[i] {
			mark(playdb.PlayerSubject(l.ID, i), p.Version, p.opensRound)
		}
	}
	return behind, err
}
