package board

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
)

// nightPress is one use of one of a night's own controls.
type nightPress struct {
	*Service
	r *chat.Request
	c nightControl
}

func (p nightPress) call() night.Call { return nightCallOf(p.r, p.c.Night) }

func (s *Service) onNightControl(ctx context.Context, r *chat.Request, c nightControl) (chat.Reply, error) {
	return orGone(nightPress{s, r, c}.act(ctx))
}

func (p nightPress) act(ctx context.Context) (chat.Reply, error) {
	if verb := p.c.Verb; verb == verbJoin || verb == verbStart || verb == verbRules {
		if reply, hasStarted, err := p.startIfOverdue(ctx, p.r, p.c.Night, verb == verbJoin); hasStarted || err != nil {
			return p.leaving(ctx, reply), err
		}
	}
	switch p.c.Verb {
	case verbJoin:
		return p.join(ctx)
	case verbStart:
		out, err := p.Nights.Start(ctx, p.call())
		return p.conclude(ctx, out, "", err)
	case verbPlay:
		return p.answerNight(ctx, p.r, nightOutcome{Night: p.c.Night, On: p.c.Edition, WantsOwn: true})
	case verbLeave, verbAskLeave:
		return p.leave(ctx)
	case verbCallOff, verbAskCallOff:
		return p.callOff(ctx)
	case verbStay:
		return chat.Reply{Update: true, Message: chat.Message{Text: p.r.Say("night.goes_on")}}, nil
	case verbLower:
		return p.lowerNight(ctx, p.r, p.c.Night)
	case verbRules:
		return p.rules(ctx), nil
	case verbMore:
		return chat.Private(p.r.Say("night.more"), p.viewOf(night.Outcome{Night: &night.Night{ID: p.c.Night}}).moreRow()), nil
	case verbGames:
		if _, err := p.Games.Find(p.r.Value); err != nil {
			return chat.Reply{}, err
		}
		out, err := p.Nights.ToggleGame(ctx, p.call(), p.r.Value)
		return p.conclude(ctx, out, "", err)
	case verbStandings:
		return p.standings(ctx)
	case verbRematch:
		return p.rematch(ctx)
	}
	return chat.Reply{}, chat.ErrUnknownControl
}

// leaving shrinks the message that was pressed, since a reply takes its place further down.
func (p nightPress) leaving(ctx context.Context, reply chat.Reply) chat.Reply {
	snapshot, err := p.lookAtNight(ctx, p.r, p.c.Night, "")
	if err == nil && !p.c.Edition.IsPrivate() && !reply.Message.Private {
		reply.Leaves = new(p.publicNightView(snapshot, p.c.Edition.Number).movedNotice())
	}
	return reply
}

// conclude takes the results of a call, and what to tell the presser if it worked.
func (p nightPress) conclude(ctx context.Context, out night.Outcome, notice string, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	} else if out.Refusal != "" {
		notice = p.viewOf(out).refusal(out.Refusal)
	}
	return p.answerNight(ctx, p.r, nightOutcome{Night: p.c.Night, On: p.c.Edition, Notice: notice, Behind: out.Behind})
}

// viewOf is for words to the presser, and the buttons of a private question.
func (p nightPress) viewOf(out night.Outcome) nightView {
	return p.nightView(night.Snapshot{Night: out.Night, Viewer: night.Nobody}, p.r.Voice, live.Edition{})
}

func (p nightPress) join(ctx context.Context) (chat.Reply, error) {
	out, err := p.Nights.Join(ctx, p.call())
	if err != nil || out.Phase == night.SigningUp || p.c.Edition.IsOwn {
		return p.conclude(ctx, out, "", err)
	} else if i := out.PlayerOf(p.r.Person.ID); i != night.Nobody && out.IsWaiting(i) {
		return p.conclude(ctx, out, p.r.Say("night.joined_late"), nil)
	}
	return p.conclude(ctx, out, p.r.Say("night.rejoined"), nil)
}

func (p nightPress) leave(ctx context.Context) (chat.Reply, error) {
	out, err := p.Nights.Leave(ctx, p.call(), p.c.isConfirmed())
	switch {
	case err == nil && out.Refusal == night.Unconfirmed:
		return p.ask(out, verbLeave, "night.leave.question", "night.button.withdraw"), nil
	case p.c.Edition.IsAside():
		return p.conclude(ctx, out, p.r.Say("night.left"), err)
	}
	return p.conclude(ctx, out, "", err)
}

func (p nightPress) callOff(ctx context.Context) (chat.Reply, error) {
	out, err := p.Nights.CallOff(ctx, p.call(), p.r.IsModerator, p.c.isConfirmed())
	if err == nil && out.Refusal == night.Unconfirmed {
		return p.ask(out, verbCallOff, "night.off.question", "night.button.end"), nil
	} else if p.c.Edition.IsAside() {
		return p.conclude(ctx, out, p.r.Say("night.ended.off"), err)
	}
	return p.conclude(ctx, out, "", err)
}

// rematch posts the next night for the first who presses it, and tells the others privately that they are in.
func (p nightPress) rematch(ctx context.Context) (chat.Reply, error) {
	spec, err := p.nightSpec(ctx, p.r, "")
	if err != nil {
		return chat.Reply{}, err
	}
	if finished, err := p.lookAtNight(ctx, p.r, p.c.Night, ""); err == nil {
		spec.Language = finished.Language
		spec.Programme = finished.Programme
	}
	out, err := p.Nights.Rematch(ctx, p.call(), spec)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case out.ID == p.r.ID:
		return p.postNight(ctx, p.r, out.ID, out.Version)
	case out.Refusal != "" && out.Refusal != night.AlreadyIn:
		return chat.Private(p.viewOf(out).refusal(out.Refusal)), nil
	}
	snapshot, err := p.lookAtNight(ctx, p.r, out.ID, "")
	if err != nil {
		return chat.Reply{}, err
	}
	reply, isPosted := p.repostIfExpiring(ctx, p.r, snapshot)
	if !isPosted {
		reply = chat.Private(p.r.Say("night.rematch_joined"))
	}
	reply.Refresh = out.Behind
	return reply, nil
}

// ask wants a verb confirmed.
func (p nightPress) ask(out night.Outcome, verb playable.Verb, question, label string) chat.Reply {
	b := p.viewOf(out)
	yes := b.button(verb, label)
	yes.Danger = true
	return chat.Private(p.r.Say(question), chat.Buttons(yes, chat.Primary(b.button(verbStay, "night.button.go_on"))))
}

func (p nightPress) rules(ctx context.Context) chat.Reply {
	snapshot, err := p.lookAtNight(ctx, p.r, p.c.Night, "")
	if err != nil {
		return p.NightRules(p.r.Voice)
	}
	return p.nightView(snapshot, p.r.Voice, live.Edition{}).rules()
}

// standings shows a page of them privately.
func (p nightPress) standings(ctx context.Context) (chat.Reply, error) {
	snapshot, err := p.lookAtNight(ctx, p.r, p.c.Night, p.r.Person.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	page := p.nightView(snapshot, p.r.Voice, live.Edition{}).page(p.c.Page)
	return chat.Reply{Message: page, Update: p.c.Edition.IsAside()}, nil
}
