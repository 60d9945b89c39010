package board

import (
	"cmp"
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Night returns /night.
func (s *Service) Night() chat.Command {
	return chat.Command{Name: "night", Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		return orGone(s.openNight(ctx, r))
	}}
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

func (s *Service) nightSpec(ctx context.Context, r *chat.Request) (night.Spec, error) {
	group, err := s.Preferences(ctx, r.Group)
	return night.Spec{
		Channel: r.Channel, Language: string(cmp.Or(group.Language, r.Language)),
		Round: group.Round, CanAttach: r.CanAttach, IsForcedPrivate: r.IsForcedPrivate,
	}, err
}

// openNight posts a new night, or the one that the channel has already.
func (s *Service) openNight(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	spec, err := s.nightSpec(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	out, err := s.Nights.Open(ctx, nightCallOf(r, ""), spec)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.postNight(ctx, r, out.ID, out.Version)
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
		chat.Buttons(s.nightView(snapshot, r.Voice, Edition{}).button(verbPlay, "table.button.view")))
	reply.Refresh = []repaint.Request{{Subject: playdb.NightSubject(id), Urgency: repaint.Live}}
	return reply, nil
}

// canPost is false where the answer would be a private copy of a message that others see.
func canPost(r *chat.Request, snapshot night.Snapshot) bool {
	return !r.IsForcedPrivate || snapshot.IsForcedPrivate
}
