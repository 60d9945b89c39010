package board

import (
	"context"
	"errors"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/pad"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/games"
)

// tablePress is one use of one of a table's controls.
type tablePress struct {
	*Service
	r *chat.Request
	c control
}

func (p tablePress) call() table.Call { return callOf(p.r, p.c.Table) }

func (s *Service) onControl(handle func(tablePress, context.Context) (chat.Reply, error)) chat.Handler {
	return chat.With(func(ctx context.Context, r *chat.Request, c control) (chat.Reply, error) {
		reply, err := handle(tablePress{s, r, c}, ctx)
		if errors.Is(err, store.ErrNotFound) {
			return chat.Reply{}, chat.Refuse("table.gone")
		}
		return reply, err
	})
}

func (p tablePress) act(ctx context.Context) (chat.Reply, error) {
	person := p.r.Person.ID
	switch p.c.Verb {
	case verbJoin:
		return p.apply(ctx, rules.Join{Person: personOf(p.r.Person)})
	case verbStart:
		return p.start(ctx)
	case verbStartNow:
		return p.apply(ctx, rules.Start{Person: person})
	case verbLeave:
		return p.leave(ctx)
	case verbForfeit:
		return p.forfeit(ctx)
	case verbEnd:
		return p.endHosted(ctx)
	case verbStay:
		return chat.Reply{Update: true, Message: chat.Message{Text: p.r.Say("table.stayed")}}, nil
	case verbComputers:
		return p.changeComputers(ctx)
	case playable.Pick:
		picked, err := strconv.ParseInt(p.c.Value, 10, 64)
		if err != nil {
			return chat.Reply{}, chat.ErrUnknownControl
		}
		return p.move(ctx, rules.Move{Move: games.Move(picked)})
	case playable.Random:
		return p.move(ctx, rules.Move{AtRandom: true})
	case playable.Type:
		return p.submitForm(ctx)
	case verbLower:
		return p.lower(ctx)
	case verbQueue:
		return p.queue(ctx)
	case verbRematch:
		return p.rematch(ctx)
	case verbView, playable.Compose:
		return p.openOwn(ctx)
	case playable.Key, playable.Fill, playable.Undo, playable.Fire:
		return p.usePad(ctx)
	case verbPings:
		return p.TogglePings(ctx, p.r)
	case verbReview:
		return p.review(ctx)
	case verbWorking:
		return p.showWorking(ctx)
	case verbTheme:
		return p.chooseTheme(ctx)
	case verbLength:
		return p.chooseLength(ctx)
	case verbRated:
		return p.apply(ctx, rules.SetRated{Person: person, IsRated: p.c.Value == "true"})
	case verbPause:
		return p.apply(ctx, rules.Pause{Person: person})
	case verbResume:
		return p.apply(ctx, rules.Resume{Person: person})
	case verbWantOff:
		return p.apply(ctx, rules.CallOff{Person: person, IsAsked: p.c.Value == "true"})
	case verbMore:
		return p.offerMore(ctx)
	}
	return chat.Reply{}, chat.ErrUnknownControl
}

func (p tablePress) apply(ctx context.Context, action rules.Action) (chat.Reply, error) {
	out, err := p.Tables.Act(ctx, p.call(), action)
	if err != nil {
		return chat.Reply{}, err
	}
	return p.answer(ctx, out, "")
}

// offerMore shows the presser those of the other buttons that they could want.
func (p tablePress) offerMore(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Private(p.r.Say("table.more"), p.question(out).moreRow(p.r.Person.ID)), nil
}

// changeComputers reads a menu entry, whose value is the level to add, or its negative to remove.
func (p tablePress) changeComputers(ctx context.Context) (chat.Reply, error) {
	entry, _ := strconv.Atoi(p.r.Value)
	action := rules.AddComputer{Person: p.r.Person.ID, Level: games.Level(max(entry, -entry))}
	switch {
	case action.Level < games.Easy || action.Level > games.Hard:
		return chat.Reply{}, chat.ErrUnknownControl
	case entry < 0:
		return p.apply(ctx, rules.RemoveComputer(action))
	}
	return p.apply(ctx, action)
}

func (p tablePress) move(ctx context.Context, move rules.Move) (chat.Reply, error) {
	move.Person = p.r.Person.ID
	move.Round = p.c.Round
	out, err := p.Tables.Act(ctx, p.call(), move)
	if err != nil {
		return chat.Reply{}, err
	}
	if out.Refusal != "" || out.IsRepeat || out.Announces != nil || out.Round() != p.c.Round || p.c.Edition.IsOwn {
		return p.answer(ctx, out, "")
	}
	// The public board cannot show a secret, so a player is shown what a plain button has not told them.
	hasOwn := newest(out, move.Person).IsReachable(p.Tables.Now())
	switch isPlain := p.c.Verb == playable.Pick; {
	case out.Pace.IsSlow && !isPlain && !p.c.Edition.IsAside(): // only this press may be able to edit the board
		return p.answer(ctx, out, tableView{Table: out.Table, v: p.r.Voice}.pendingMove(out.SeatOf(move.Person)))
	case p.c.Edition.IsAside(), !isPlain && !hasOwn:
		return p.showOwn(ctx, out)
	case out.Replaced && !hasOwn:
		return p.answer(ctx, out,
			p.r.Say("table.changed", "move", matchOf(out.Table).Describe(p.r.Voice, *out.Seats[out.SeatOf(move.Person)].Move)))
	case out.IsRace() && !hasOwn:
		return p.answer(ctx, out, tableView{Table: out.Table, v: p.r.Voice}.pendingMove(out.SeatOf(move.Person)))
	}
	return p.answer(ctx, out, "")
}

// usePad presses a key, takes one back, or makes the move that they add up to.
func (p tablePress) usePad(ctx context.Context) (chat.Reply, error) {
	if p.c.Verb == playable.Fire {
		return p.move(ctx, rules.Move{FromDraft: true})
	}
	key, err := strconv.ParseInt(p.c.Value, 10, 64)
	if err != nil && p.c.Verb != playable.Undo {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	press := pad.Press{Key: games.Move(key), Undoes: p.c.Verb == playable.Undo, Fills: p.c.Verb == playable.Fill}
	return p.apply(ctx, rules.Draft{Person: p.r.Person.ID, Round: p.c.Round, Press: press})
}
