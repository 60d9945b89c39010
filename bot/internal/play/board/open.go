package board

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/games"
)

func personOf(p chat.Person) rules.Person { return rules.Person{ID: p.ID, Name: p.Name} }

func callOf(r *chat.Request, tableID string) table.Call {
	return table.Call{
		Request: r.ID, Table: tableID, Group: r.Group, Person: personOf(r.Person), CanAttach: r.CanAttach, PostIn: postIn(r),
	}
}

// postIn is the request's channel, if the bot may post there unasked.
func postIn(r *chat.Request) string {
	if r.CanPost {
		return r.Channel
	}
	return ""
}

// spec describes a table that takes the request's id, so that a repeat opens no second one.
func (s *Service) spec(r *chat.Request, game string, group Preferences) table.Spec {
	return table.Spec{
		ID: r.ID, Group: r.Group, Channel: r.Channel,
		Language: string(cmp.Or(group.Language, r.Language)), Game: game, Host: personOf(r.Person),
		Round: group.Round, PostIn: postIn(r), Details: table.Details{
			Series: 1, CanAttach: r.CanAttach, IsForcedPrivate: r.IsForcedPrivate,
		},
	}
}

// Wish is what somebody asks of a new table. Only the Game is needed.
type Wish struct {
	Game     string
	Opponent chat.Person
	// Pace is "live", "relaxed", or "" for the group's own.
	Pace string
}

func (s *Service) play(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return s.OpenTable(ctx, r, Wish{r.Options[puzzle.GameOption], r.Named, r.Options[paceOption]})
}

// OpenTable posts a new lobby.
func (s *Service) OpenTable(ctx context.Context, r *chat.Request, wish Wish) (chat.Reply, error) {
	game, err := s.Games.Find(wish.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	group, err := s.Preferences(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	spec := s.spec(r, game.Name, group)
	spec.Pace = rules.PaceOf(wish.Pace == relaxedPace || wish.Pace == "" && group.IsRelaxed)
	if wish.Opponent.IsBot {
		spec.Guests = []rules.Seat{{Level: games.Normal}}
	} else if wish.Opponent.ID != "" && wish.Opponent.ID != r.Person.ID {
		spec.Guests = []rules.Seat{{Person: personOf(wish.Opponent), Awaited: true}}
	}
	out, err := s.Tables.Open(ctx, spec)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case out.Refusal == table.TooMany:
		return s.refuseTooMany(ctx, r)
	case out.Refusal != "":
		return chat.Private(refusalText(r.Voice, out)), nil
	}
	return s.invite(out, firstEdition), nil
}

// invite shows a new lobby, and pings those whom it awaits.
func (s *Service) invite(out table.Outcome, number int) chat.Reply {
	reply := s.show(out, number)
	for _, seat := range out.Seats {
		if seat.Awaited && seat.ID != "" && !slices.Contains(out.Muted, seat.ID) {
			reply.Message.Pings = append(reply.Message.Pings, chat.Person{ID: seat.ID, Name: seat.Name})
		}
	}
	return reply
}

// rematch goes on with the same game, or with the one that is picked from a menu.
func (p tablePress) rematch(ctx context.Context) (chat.Reply, error) {
	picked, err := p.Games.Find(p.r.Value)
	if p.r.Value != "" && err != nil {
		return chat.Reply{}, err
	}
	group, err := p.Preferences(ctx, p.r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	finished, next, err := p.Tables.Rematch(ctx, p.call(), func(finished *table.Table) table.Spec {
		spec := p.spec(p.r, cmp.Or(picked.Name, finished.Game), group)
		spec.Language = finished.Language
		return spec
	})
	switch board := newest(next, everybody); {
	case err != nil:
		return chat.Reply{}, err
	case finished.Refusal == table.TooMany:
		return p.refuseTooMany(ctx, p.r)
	case next.Table == nil:
		return p.answer(ctx, finished, "")
	case next.ID == p.r.ID:
		return p.invite(next, firstEdition), nil
	case next.LacksBoard:
		return p.invite(next, next.Version), nil
	case board.Edition > 0 && !board.IsReachable(p.Tables.Now()):
		return p.show(next, next.Version), nil
	}
	return chat.Reply{Message: chat.Private(p.r.Say("table.rematch_joined")).Message, Refresh: next.Behind}, nil
}

func (p tablePress) queue(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.Act(ctx, p.call(), rules.ToggleQueue{Person: personOf(p.r.Person)})
	if err != nil {
		return chat.Reply{}, err
	} else if out.IsQueued(p.r.Person.ID) {
		return p.answer(ctx, out, p.r.Say("table.queued"))
	}
	return p.answer(ctx, out, p.r.Say("table.unqueued"))
}

// lower posts the board anew at the bottom of the chat.
func (p tablePress) lower(ctx context.Context) (chat.Reply, error) {
	switch seen, err := p.Tables.Look(ctx, p.call()); {
	case err != nil:
		return chat.Reply{}, err
	case seen.Night != "":
		return p.lowerNight(ctx, p.r, seen.Night)
	case p.r.IsForcedPrivate && !seen.IsForcedPrivate: // a private copy must not take the place of a board that others see
		return chat.Private(p.r.Say("table.cannot_lower"),
			chat.Buttons(p.question(seen).button(verbView, "table.button.view"))), nil
	}
	out, err := p.Tables.Repost(ctx, p.call())
	switch {
	case err != nil:
		return chat.Reply{}, err
	case out.Announces != nil:
		return p.announce(out, ""), nil
	case out.Refusal == "" && !out.IsRepeat:
		return p.show(out, out.Version), nil
	case p.r.Kind == chat.Typed:
		return chat.Reply{Message: chat.Private(p.r.Say("table.noted")).Message, Refresh: out.Behind}, nil
	}
	return p.answer(ctx, out, "")
}

func (s *Service) findBoard(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	if list, isListed, err := s.listGames(ctx, r); err != nil || isListed {
		return list, err
	}
	if r.Options[puzzle.GameOption] == "" {
		night, err := s.Nights.JoinedIn(ctx, r.Channel, r.Person.ID)
		if err == nil {
			return orGone(s.lowerNight(ctx, r, night))
		} else if !errors.Is(err, store.ErrNotFound) {
			return chat.Reply{}, err
		}
	}
	id, err := s.Tables.Newest(ctx, r.Person.ID, r.Channel, r.Options[puzzle.GameOption])
	if err == nil {
		reply, err = tablePress{s, r, control{Table: id}}.lower(ctx)
	}
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, chat.Refuse("table.no_board")
	}
	return reply, err
}
