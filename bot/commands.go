package bot

import (
	"maps"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/daily"
	"github.com/starshot/starshot/bot/internal/group/forget"
	"github.com/starshot/starshot/bot/internal/group/league"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/nightboard"
	"github.com/starshot/starshot/bot/internal/play/podium"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store"
)

// nightProgramme is every table game in turn. Archery is the final, since it is short, and nerve decides it.
func nightProgramme() night.Programme {
	return night.Programme{Games: puzzles.All().AtTables().Names(), Final: "archery"}
}

// commandTable returns every slash command, and the handler of every control.
func (a *app) commandTable() (commands []chat.Command, routes chat.Routes, err error) {
	games := puzzles.All()
	dailies := &daily.Service{Games: games.WithDailies(), Store: a.store, Settings: a.settings, Now: a.tables.Now, Log: a.log, Random: a.tables.Random,
		Painter: a.painter, Catalogue: a.router.Catalogue}
	a.mornings.Dailies = dailies
	a.painter.Sources[store.SheetSubjects] = dailies
	leagues := &league.Service{Games: games.AtTables(), Store: a.store, CalendarOf: dailies.CalendarOf, Names: &a.names, Now: a.tables.Now}
	pictures := calc.NewPictureLimit(a.log)
	solve := calc.SolveMessage(games, pictures)
	help := calc.Help{Games: games, Commands: func() []chat.Command { return commands }, Solve: solve.Handle}
	checks := check.NewService(games.Coached())
	nights := &nightboard.Service{Nights: a.nights, Boards: a.boards, Podium: podium.New()}
	a.boards.Nights = nights
	maps.Copy(a.painter.Sources, nights.Sources())
	forgetting := forget.Service{Store: a.store, Tables: a.tables, Nights: a.nights, Painter: a.painter}

	for _, game := range games {
		commands = append(commands, calc.Command(game, pictures))
	}
	commands = append(commands, solve, checks.Command(), a.boards.Play(), nights.Command(), a.boards.Board(), dailies.Command(),
		leagues.Leaderboard(), leagues.Stats(), a.settings.Command(), help.Command(), forgetting.Command())

	routes, err = chat.JoinRoutes(help.Routes(), checks.Routes(), a.boards.Routes(), nights.Routes(), dailies.Routes(), leagues.Routes(), forgetting.Routes())
	return commands, routes, err
}
