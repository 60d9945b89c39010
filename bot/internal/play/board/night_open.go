package board

import (
	"cmp"
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/when"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const atOption = "at"

// Night returns /night.
func (s *Service) Night() chat.Command {
	return chat.Command{
		Name: "night", Options: []chat.Option{{Name: atOption, About: "night.at.about"}},
		Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
			return s.OpenNight(ctx, r, r.Options[atOption])
		},
	}
}

func orGone(reply chat.Reply, err error) (chat.Reply, error) {
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, chat.Refuse("night.gone")
	}
	return reply, err
}

func nightCallOf(r *chat.Request, id string) night.Call {
	return night.Call{Request: r.ID, Night: id, Group: r.Group, Person: rules.Person{ID: r.Person.ID, Name: r.Person.Name}}
}

func (s *Service) nightSpec(ctx context.Context, r *chat.Request, at string) (night.Spec, error) {
	group, err := s.Preferences(ctx, r.Group)
	spec := night.Spec{
		Channel: r.Channel, Language: string(cmp.Or(group.Language, r.Language)),
		Round: group.Round, CanAttach: r.CanAttach, IsForcedPrivate: r.IsForcedPrivate, CanPost: r.CanPost,
	}
	if at == "" || err != nil {
		return spec, err
	}
	spec.StartsAt, err = when.Reader{Voice: r.Voice, Now: s.Tables.Now().In(group.Zone), Reach: night.MostNotice}.Read(at)
	if errors.Is(err, when.ErrOutOfReach) {
		return spec, chat.Refuse("night.at.out_of_reach")
	} else if err != nil {
		return spec, chat.Refuse("night.at.unreadable")
	}
	return spec, nil
}

// OpenNight posts a new night, or the one that the channel has already. at is its time as typed, or "".
func (s *Service) OpenNight(ctx context.Context, r *chat.Request, at string) (chat.Reply, error) {
	return orGone(s.openNight(ctx, r, at))
}

func (s *Service) openNight(ctx context.Context, r *chat.Request, at string) (chat.Reply, error) {
	spec, err := s.nightSpec(ctx, r, at)
	if err != nil {
		return chat.Reply{}, err
	}
	out, err := s.Nights.Open(ctx, nightCallOf(r, ""), spec)
	if err != nil {
		return chat.Reply{}, err
	}
	if reply, hasStarted, err := s.startIfOverdue(ctx, r, out.ID, false); hasStarted || err != nil {
		return reply, err
	}
	reply, err := s.postNight(ctx, r, out.ID, out.Version)
	if !spec.StartsAt.IsZero() && !spec.StartsAt.Equal(out.StartsAt) {
		reply.Notice = r.Say("night.at.taken")
	} else if !spec.StartsAt.IsZero() {
		reply.Notice = r.Say("night.at.zone", "zone", chat.Code(spec.StartsAt.Location().String()))
	}
	return reply, err
}

// startIfOverdue lets the first request after a night's time start it, with an answer that pings its players.
func (s *Service) startIfOverdue(
	ctx context.Context, r *chat.Request, id string, joins bool,
) (reply chat.Reply, hasStarted bool, err error) {
	out, err := s.Nights.StartIfOverdue(ctx, nightCallOf(r, id), joins)
	if err != nil || out.Night == nil {
		return chat.Reply{}, false, err
	}
	reply, err = s.postNight(ctx, r, id, out.Version)
	if !reply.Message.Private {
		s.pingPlayers(&reply.Message, out.Night)
	}
	reply.Refresh = out.Behind
	return reply, true, err
}

// pingPlayers heads a night's first board with a call to its players.
func (s *Service) pingPlayers(board *chat.Message, n *night.Night) {
	for _, p := range n.Players {
		if p.ID != "" && p.IsIn() {
			board.Pings = append(board.Pings, chat.Person{ID: p.ID, Name: p.Name})
		}
	}
	call := s.voice(n.Language).Say("night.at.begun", "names", chat.Mentions(board.Pings))
	if chat.Length(chat.Shown(chat.Lines(call, board.Text))) > chat.MaxText { // the next edit has the rest
		board.Text = ""
	}
	board.Text = chat.Lines(call, board.Text)
}

// lowerNight posts a night's message anew at the bottom of the chat.
func (s *Service) lowerNight(ctx context.Context, r *chat.Request, id string) (chat.Reply, error) {
	out, err := s.Nights.Repost(ctx, nightCallOf(r, id))
	if err != nil {
		return chat.Reply{}, err
	} else if out.IsRepeat {
		return chat.Private(r.Say("table.noted")), nil
	}
	return s.postNight(ctx, r, id, out.Version)
}

// postNight answers with a new edition of the public message.
func (s *Service) postNight(ctx context.Context, r *chat.Request, id string, edition int) (chat.Reply, error) {
	snapshot, err := s.Nights.Look(ctx, id, "")
	if err != nil {
		return chat.Reply{}, err
	} else if canPost(r, snapshot) {
		return s.showPublic(snapshot, edition), nil
	}
	reply := chat.Private(r.Say("table.cannot_lower"),
		chat.Buttons(s.nightView(snapshot, r.Voice, live.Edition{}).button(verbPlay, "table.button.view")))
	reply.Refresh = []repaint.Request{{Subject: playdb.NightSubject(id), Urgency: repaint.Live}}
	return reply, nil
}

// canPost is false where the answer would be a private copy of a message that others see.
func canPost(r *chat.Request, snapshot night.Snapshot) bool {
	return !r.IsForcedPrivate || snapshot.IsForcedPrivate
}
