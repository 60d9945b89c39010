package board

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/store"
)

// nightSource is the live.Source of a night's public message.
type nightSource struct{ *Service }

func (nightSource) Version(tx *store.Tx, id string) (version int, hasEnded bool, err error) {
	n, err := night.Lock(playdb.Tx{Tx: tx}, id)
	if err != nil {
		return 0, false, err
	}
	return n.Version, !n.IsOpen(), nil
}

func (s nightSource) WasHidden(tx *store.Tx, id string, hidden time.Duration) error {
	return s.Nights.Delay(playdb.Tx{Tx: tx}, id, hidden)
}

func (s nightSource) Render(ctx context.Context, id string, m store.Message) (chat.Message, int, error) {
	switch scene, err := s.Nights.Look(ctx, id, ""); {
	case err != nil:
		return s.renderFailure(m, err)
	case m.Superseded:
		return s.publicNightView(scene, m.Edition).movedNotice(), scene.Version, nil
	default:
		return s.publicNightView(scene, m.Edition).public(), scene.Version, nil
	}
}

func (s *Service) renderFailure(m store.Message, err error) (chat.Message, int, error) {
	if errors.Is(err, store.ErrNotFound) {
		return chat.Message{Text: s.voice(m.Language).Say("night.gone")}, live.Deleted, nil
	}
	return chat.Message{}, 0, err
}

func (s *Service) voice(language string) *locale.Voice {
	return s.Catalogue.In(locale.Language(language))
}

// playerSource is the live.Source of private boards. Each is a subject of its own, so that
// they are painted side by side, and one person's presses hold up nobody else's board.
type playerSource struct{ *Service }

func (playerSource) Version(tx *store.Tx, id string) (version int, hasEnded bool, err error) {
	id, digits, _ := strings.Cut(id, ":")
	n, err := night.Lock(playdb.Tx{Tx: tx}, id)
	if err != nil {
		return 0, false, err
	}
	player, err := strconv.Atoi(digits)
	if err != nil || player >= len(n.Players) || n.Players[player].ID == "" { // forgotten since the press
		return 0, false, store.ErrNotFound
	}
	return n.Players[player].Version, !n.IsOpen(), nil
}

func (playerSource) WasHidden(*store.Tx, string, time.Duration) error { return nil }

func (s playerSource) Render(ctx context.Context, id string, m store.Message) (chat.Message, int, error) {
	id, _, _ = strings.Cut(id, ":")
	scene, err := s.Nights.Look(ctx, id, m.Viewer)
	if err != nil {
		return s.renderFailure(m, err)
	} else if scene.Viewer == night.Nobody {
		return s.renderFailure(m, store.ErrNotFound)
	}
	b, version := s.nightView(scene, s.voice(m.Language), Edition{Number: m.Edition, IsOwn: true}), scene.Players[scene.Viewer].Version
	if m.Superseded {
		return b.movedNotice(), version, nil
	}
	return b.own(), version, nil
}
