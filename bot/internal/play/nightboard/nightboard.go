// Package nightboard is a night in the chat: its command, its controls, and its public and private messages.
package nightboard

import (
	"cmp"
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/play/board"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/podium"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store"
)

// Service answers everything about nights. It shares the painter, the catalogue and the settings of its Boards.
type Service struct {
	Nights *night.Service
	Boards *board.Service
	Podium *podium.Painter
}

// Command returns /night.
func (s *Service) Command() chat.Command {
	return chat.Command{Name: "night", Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		return orGone(s.open(ctx, r))
	}}
}

// Routes answers a night's own controls. Those of its games are the Boards'.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{route: {Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		c, err := parseControl(r.Control)
		if err != nil {
			return chat.Reply{}, err
		}
		return orGone(press{s, r, c}.act(ctx))
	}}}
}

// Sources returns what shows each kind of a night's subjects.
func (s *Service) Sources() map[string]live.Source {
	return map[string]live.Source{playdb.NightSubjects: publicSource{s}, playdb.PlayerSubjects: playerSource{s}}
}

func orGone(reply chat.Reply, err error) (chat.Reply, error) {
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, chat.Refuse("night.gone")
	}
	return reply, err
}

func callOf(r *chat.Request, id string) night.Call {
	return night.Call{Request: r.ID, Night: id, Group: r.Group, Person: rules.Person{ID: r.Person.ID, Name: r.Person.Name}}
}

func (s *Service) specOf(ctx context.Context, r *chat.Request) (night.Spec, error) {
	group, err := s.Boards.Preferences(ctx, r.Group)
	return night.Spec{Channel: r.Channel, Language: string(cmp.Or(group.Language, r.Language)), Round: group.Round, CanAttach: r.CanAttach, IsUnseen: r.IsUnseen}, err
}

// open posts a new night, or the one that the channel has already.
func (s *Service) open(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	spec, err := s.specOf(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	out, err := s.Nights.Open(ctx, callOf(r, ""), spec)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.post(ctx, r, out.ID, out.Version)
}

// Lower implements board.Nights.
func (s *Service) Lower(ctx context.Context, r *chat.Request, id string) (chat.Reply, error) {
	out, err := s.Nights.Repost(ctx, callOf(r, id))
	if err != nil {
		return chat.Reply{}, err
	} else if out.IsRepeat {
		return chat.Private(r.Say("table.noted")), nil
	}
	return s.post(ctx, r, id, out.Version)
}

// post answers with a new edition of the public message.
func (s *Service) post(ctx context.Context, r *chat.Request, id string, edition int) (chat.Reply, error) {
	scene, err := s.Nights.Look(ctx, id, "")
	if err != nil {
		return chat.Reply{}, err
	} else if canPost(r, scene) {
		return s.showPublic(scene, edition), nil
	}
	reply := chat.Private(r.Say("table.cannot_lower"), chat.Buttons(s.rendering(scene, r.Voice, board.Edition{}).button(verbPlay, "table.button.view")))
	return s.refreshing([]store.Subject{playdb.NightSubject(id)}, reply), nil
}

// canPost is false where the answer would be a private copy of a message that others see.
func canPost(r *chat.Request, scene night.Scene) bool { return !r.IsUnseen || scene.IsUnseen }
