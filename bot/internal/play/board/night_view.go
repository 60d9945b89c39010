package board

import (
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// nightView is one edition of one of a night's messages, in one language.
type nightView struct {
	night.Snapshot
	s       *Service
	v       *locale.Voice
	edition live.Edition
}

func (s *Service) nightView(snapshot night.Snapshot, v *locale.Voice, edition live.Edition) nightView {
	return nightView{snapshot, s, v, edition}
}

func (s *Service) publicNightView(snapshot night.Snapshot, edition int) nightView {
	return s.nightView(snapshot, s.voice(snapshot.Language), live.Edition{Number: edition})
}

func (b nightView) name(i int) string {
	switch p := b.Players[i]; {
	case p.Level != 0:
		return b.v.Say("table.computer.short", "level", format.LevelName(b.v, p.Level))
	case p.ID == "":
		return b.v.Say("table.forgotten")
	default:
		return format.ShortName(b.v, p.Name, i+1)
	}
}

// names lists as many players as fit a length, and counts the others.
func (b nightView) names(players []int, room int) string {
	names := make([]string, len(players))
	for k, i := range players {
		names[k] = b.name(i)
	}
	return format.Fit(b.v, names, ", ", room)
}

// game is a stage's game, with its emblem.
func (b nightView) game(stage int) string {
	name := b.GameOf(stage)
	return puzzle.Emoji(b.v, name) + " " + puzzle.Title(b.v, name)
}

func (b nightView) programme() string {
	games := make([]string, len(b.Programme.Games))
	for i := range games {
		games[i] = b.game(i + 1)
	}
	return strings.Join(games, " → ")
}

func (b nightView) heading() string {
	var stage string
	switch b.Phase {
	case night.SigningUp:
		stage = b.v.Say("night.signed_up", "people", len(b.Players), "most", night.MaxPeople)
	case night.Playing:
		stage = b.v.Say("night.stage", "stage", b.Stage, "stages", len(b.Programme.Games))
	case night.Paused:
		stage = b.v.Say("night.after", "stage", b.Stage)
	default:
		return b.v.Say("night.title")
	}
	return b.v.Say("night.title") + " · " + stage
}

func (b nightView) countdown() string { return chat.Countdown(b.Due) }

// next says what follows a pause.
func (b nightView) next() string {
	if b.Count(night.Player.IsPersonIn) == 0 {
		return b.v.Say("night.next.nobody", "when", b.countdown())
	}
	return b.v.Say("night.next", "game", b.game(b.Stage+1), "when", b.countdown())
}

// ending says how a night ended.
func (b nightView) ending() string {
	switch {
	case b.Phase != night.Finished:
		return b.v.Say("night.ended." + string(b.Phase))
	case len(b.Champions()) > 1:
		const room = 200
		return b.v.Say("night.champions", "names", b.names(b.Champions(), room))
	case b.IsWonOnTieBreak():
		return chat.Lines(b.v.Say("night.champion", "name", b.name(b.Champions()[0])), b.v.Say("table.margin.tie_break"))
	}
	return b.v.Say("night.champion", "name", b.name(b.Champions()[0]))
}

func (b nightView) refusal(refusal night.Refusal) string {
	host := b.v.Say("table.forgotten")
	if b.Host != night.Nobody {
		host = b.name(b.Host)
	}
	return b.v.Say("night.refused."+string(refusal), "host", host, "most", night.MaxPeople)
}

func (b nightView) rules() chat.Reply {
	return chat.Private(b.v.Say("night.rules", "games", b.programme(), "points", night.MostPoints), b.gameRulesRow())
}

// NightRules explains a night with the usual games.
func (s *Service) NightRules(v *locale.Voice) chat.Reply {
	usual := night.Snapshot{Night: &night.Night{Programme: s.Nights.Programme}}
	return s.nightView(usual, v, live.Edition{}).rules()
}
