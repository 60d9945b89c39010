package app

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/daily"
	"github.com/starshot/starshot/bot/internal/group/forget"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/league"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// nightProgramme is every table game in turn. Archery is the final, since it is short, and nerve decides it.
func nightProgramme(list puzzle.List) night.Programme {
	return night.Programme{Games: list.AtTables().Names(), Final: "archery"}
}

// commandTable returns every slash command, and the handler of every control.
func (a *App) commandTable() (commands []chat.Command, routes chat.Routes, err error) {
	games := a.puzzles
	dailies := &daily.Service{Games: games.WithDailies(), Store: groupdb.DB{Store: a.Store}, Settings: a.Settings, Now: a.Tables.Now, Outbox: a.outbox, Random: a.Tables.Random,
		Painter: a.Painter, Catalogue: a.Router.Catalogue}
	a.dailies = dailies
	a.outbox.Authors[daily.MorningPost] = dailies.WriteMorning
	a.Painter.Sources[groupdb.SheetSubjects] = dailies
	leagues := &league.Service{Games: games.AtTables(), Store: groupdb.DB{Store: a.Store}, NightsWon: nightsWon, CalendarOf: dailies.CalendarOf, Names: &a.Names, Now: a.Tables.Now}
	pictures := calc.NewPictureLimit(a.Log)
	solve := calc.SolveMessage(games, pictures)
	help := calc.Help{Games: games, Commands: func() []chat.Command { return commands }, Solve: solve.Handle}
	checks := check.NewService(games.Coached())
	forgetting := forget.Service{Store: a.Store, Now: a.Tables.Now, Erasers: []forget.Eraser{a.Nights.Withdraw, a.Tables.Forget}}

	for _, game := range games {
		commands = append(commands, calc.Command(game, pictures))
	}
	commands = append(commands, solve, checks.Command(), a.Boards.Play(), a.Boards.Night(), a.Boards.Board(), dailies.Command(),
		leagues.Leaderboard(), leagues.Stats(), a.Settings.Command(), help.Command(), forgetting.Command())

	routes, err = chat.JoinRoutes(help.Routes(), checks.Routes(), a.Boards.Routes(), dailies.Routes(), leagues.Routes(), forgetting.Routes())
	return commands, routes, err
}
