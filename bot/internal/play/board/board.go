// Package board is tables and nights in the chat: their commands, controls and words. It knows no particular game.
package board

import (
	"context"
	"log/slog"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/play/board/podium"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/games"
)

// firstEdition is the board that a table opens with. Later ones take the table's version, which is higher.
const firstEdition = 1

// Service answers everything about tables and nights.
type Service struct {
	Games       puzzle.List
	Tables      *table.Service
	Repainter   *live.Repainter
	Outbox      *outbox.Outbox
	Catalogue   *locale.Catalogue
	Log         *slog.Logger
	Preferences func(ctx context.Context, group string) (Preferences, error)
	// StudySet lists the puzzles that a channel is studying.
	StudySet func(ctx context.Context, group, channel string) ([]string, error)
	Nights   *night.Service
	Podium   *podium.Drawer
	// ServerLink adds the bot to a server.
	ServerLink string
}

// Preferences are what a group has chosen for its games. An empty Language is that of whoever opens one.
type Preferences struct {
	Language  locale.Language
	Round     time.Duration
	IsRelaxed bool
	Zone      *time.Location
}

const paceOption, livePace, relaxedPace = "pace", "live", "relaxed"

// Play returns /play.
func (s *Service) Play() chat.Command {
	pace := chat.Option{Name: paceOption, About: "relaxed.option.about", Choices: []string{livePace, relaxedPace}}
	opponent := chat.Option{Name: "opponent", About: "option.opponent.about", Type: chat.PersonOption}
	return chat.Command{Name: "play", Options: []chat.Option{s.Games.Option(true), opponent, pace}, Handle: s.play}
}

// Board returns /board.
func (s *Service) Board() chat.Command {
	return chat.Command{Name: "board", Options: []chat.Option{s.Games.Option(false)}, Handle: s.findBoard}
}

// Routes answers the controls of boards.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{
		pressRoute: {Handle: s.onControl(tablePress.act)},
		formRoute:  {Handle: s.onControl(tablePress.openForm), OpensForm: chat.Always},
		nightRoute: {Handle: chat.With(s.onNightControl)},
	}
}

// tableView is one edition of a table's board, in one language.
type tableView struct {
	*table.Table
	v       *locale.Voice
	edition live.Edition
	// pings are mentioned in place of their names.
	pings []chat.Person
}

// matchOf is a table's match with its words, or nil before the game starts.
func matchOf(t *table.Table) playable.Match {
	match, _ := t.Match.(playable.Match)
	return match
}

func (b tableView) match() playable.Match { return matchOf(b.Table) }

// public is a board in its table's language: the group's, or else that of the person who opened it.
func (s *Service) public(t *table.Table, number int) tableView {
	return tableView{Table: t, v: s.Catalogue.In(locale.Language(t.Language)), edition: live.Edition{Number: number}}
}

func (s *Service) render(b tableView) chat.Message {
	switch b.Phase {
	case rules.Lobby:
		if b.IsLobbyRound() {
			text := b.lobbyRoundText(chat.Countdown(b.Due), s.ServerLink)
			return s.illustrated(b, nil, chat.Message{Text: text, Rows: append(b.lobbyRoundRows(), s.choiceRows(b)...)})
		}
		text := b.lobbyText(chat.Countdown(b.Due), s.ServerLink)
		return chat.Message{Text: text, Rows: append(b.lobbyRows(), s.choiceRows(b)...)}
	case rules.Playing:
		return s.illustrated(b, nil, chat.Message{Text: b.roundText(chat.Countdown(b.Due), "", ""), Rows: b.roundRows()})
	case rules.Finished:
		var picture *chat.Picture
		if b.CanAttach {
			picture = b.match().Picture(b.v, b.Order())
		}
		message := chat.Message{Text: b.resultText(picture != nil), Rows: b.resultRows(s.Games)}
		picture.AttachTo(&message, s.Log)
		return message
	default:
		return chat.Message{Text: chat.Lines(puzzle.Heading(b.v, b.Game), b.whyClosed())}
	}
}

func (b tableView) whyClosed() string {
	if b.Lapsed {
		return b.v.Say("relaxed.lapsed")
	} else if b.IsCalledOff {
		return b.v.Say("table.called_off")
	}
	return b.v.Say("table.closed")
}

// illustrated adds the round's picture, if it has one and there is room for its key.
func (s *Service) illustrated(b tableView, draft []games.Move, message chat.Message) chat.Message {
	match, isIllustrated := b.Match.(playable.Illustrated)
	isAsking := b.IsOpen() && !b.IsOnBreak() && !b.IsAtNight // a night's messages take only the text
	if isIllustrated && isAsking && b.CanAttach && chat.Length(chat.Shown(message.Text)) <= chat.MaxText-chat.KeyRoom {
		match.RoundPicture(b.v, draft).AttachTo(&message, s.Log)
	}
	return message
}

// show answers with an edition of the board, and keeps it current once it has landed.
func (s *Service) show(out table.Outcome, number int) chat.Reply {
	return s.tracked(out, s.public(out.Table, number), everybody, s.render(s.public(out.Table, number)))
}

// tracked answers with a message that shows a table, and has the table's other messages follow.
func (s *Service) tracked(out table.Outcome, b tableView, viewer string, message chat.Message) chat.Reply {
	reply := chat.Reply{Message: message, After: s.Repainter.Track(live.Posting{
		MessageKey: store.MessageKey{Subject: out.Subject(), Viewer: viewer, Edition: b.edition.Number},
		Language:   string(b.v.Language), Version: out.Version, IsSlow: out.Pace.IsSlow,
	})}
	if viewer != everybody || len(out.Messages) > 1 {
		reply.Refresh = out.Behind
	}
	return reply
}

// everybody is the viewer of a public board.
const everybody = ""

// newest returns the latest edition of a viewer's board that is known to have landed, or the zero Message.
func newest(out table.Outcome, viewer string) (board store.Message) {
	for _, m := range out.Messages {
		if m.Viewer == viewer {
			board = m
		}
	}
	return board
}
