package app

import (
	"context"
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/league"
	"github.com/starshot/starshot/bot/internal/learn/study"
	"github.com/starshot/starshot/bot/internal/play/board"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/games"
)

// What one wing needs of another passes through this file, since none imports another.

// recordResult gives the leagues the result of a table's game.
func recordResult(tx *store.Tx, ended table.Result) (map[string]rules.RatingChange, error) {
	result := league.Result{Group: ended.Group, Game: ended.Game, IsRated: ended.IsRated, EndedAt: ended.EndedAt}
	for _, person := range ended.People {
		result.People = append(result.People, league.Finisher(person))
	}
	recorded, err := league.Record(groupdb.Tx{Tx: tx}, result)
	changes := map[string]rules.RatingChange{}
	for person, change := range recorded {
		changes[person] = rules.RatingChange(change)
	}
	return changes, err
}

func nightsWon(tx *store.Tx, group, person string) (int, error) {
	return playdb.Tx{Tx: tx}.NightsWon(group, person)
}

// preferences gives the boards a group's settings.
func (a *App) preferences(ctx context.Context, group string) (board.Preferences, error) {
	chosen, err := a.Settings.Read(ctx, group)
	return board.Preferences{
		Language: chosen.Language, Round: chosen.Round, IsRelaxed: chosen.Relaxed, Zone: chosen.Zone,
	}, err
}

// tableGames gives the tables each game's matches, without their words.
func tableGames(list puzzle.List) map[string]table.Game {
	all := map[string]table.Game{}
	for _, p := range list.AtTables() {
		all[p.Name] = table.Game{
			Deal: func(terms rules.Terms, random *rand.Rand) games.Match {
				return p.Table.NewMatch(playable.Terms(terms), random)
			},
			Load:        func(stored []byte) (games.Match, error) { return p.Table.LoadMatch(stored) },
			RoundFactor: p.Table.RoundFactor(),
		}
	}
	return all
}

// studySettings gives a study group those of its server or DM.
func (a *App) studySettings(tx *store.Tx, group string) (study.Settings, error) {
	chosen, err := a.Settings.Of(groupdb.Tx{Tx: tx}, group)
	return study.Settings{Language: chosen.Language, Zone: chosen.Zone}, err
}

func isMuted(tx *store.Tx, person string) (bool, error) { return playdb.Tx{Tx: tx}.IsMuted(person) }
