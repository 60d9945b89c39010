package board

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Sources returns what shows each kind of subject. All are live.Timed.
func (s *Service) Sources() map[string]live.Source {
	return map[string]live.Source{
		playdb.TableSubjects: tableSource{s}, playdb.NightSubjects: nightSource{s}, playdb.PlayerSubjects: playerSource{s},
	}
}

func (s *Service) voice(language string) *locale.Voice {
	return s.Catalogue.In(locale.Language(language))
}

// renderFailure leaves the words of a key in place of a subject that no longer exists.
func (s *Service) renderFailure(m store.Message, key string, err error) (chat.Message, int, error) {
	if errors.Is(err, store.ErrNotFound) {
		return chat.Message{Text: s.voice(m.Language).Say(key)}, live.Deleted, nil
	}
	return chat.Message{}, 0, err
}

// tableSource shows a table's board, and its players' own views.
type tableSource struct{ *Service }

func (tableSource) Lock(tx *store.Tx, id string) (version int, hasEnded bool, err error) {
	row, err := playdb.Tx{Tx: tx}.Table(id)
	return row.Version, row.Due.IsZero(), err
}

func (s tableSource) MakeUp(tx *store.Tx, id string) ([]repaint.Request, error) {
	return s.Tables.MakeUp(playdb.Tx{Tx: tx}, id)
}

func (s tableSource) Replace(tx *store.Tx, id string, m store.Message) ([]repaint.Request, error) {
	return nil, s.Tables.Replace(playdb.Tx{Tx: tx}, id, m)
}

func (s tableSource) Render(ctx context.Context, id string, m store.Message) (chat.Message, int, error) {
	t, err := s.Tables.Find(ctx, id)
	if err != nil {
		return s.renderFailure(m, "table.gone", err)
	}
	b := tableView{Table: t, v: s.voice(m.Language),
		edition: live.Edition{Number: m.Edition, IsOwn: m.Viewer != everybody}}
	switch {
	case m.Superseded:
		return b.movedNotice(), t.Version, nil
	case b.edition.IsOwn:
		return s.renderOwn(b, m.Viewer), t.Version, nil
	}
	return s.render(b), t.Version, nil
}

// nightSource shows a night's public message.
type nightSource struct{ *Service }

func (nightSource) Lock(tx *store.Tx, id string) (version int, hasEnded bool, err error) {
	n, err := night.Lock(playdb.Tx{Tx: tx}, id)
	if err != nil {
		return 0, false, err
	}
	return n.Version, !n.IsOpen(), nil
}

func (s nightSource) MakeUp(tx *store.Tx, id string) ([]repaint.Request, error) {
	return s.Nights.MakeUp(playdb.Tx{Tx: tx}, id, night.Nobody)
}

func (s nightSource) Replace(tx *store.Tx, id string, m store.Message) ([]repaint.Request, error) {
	return nil, s.Nights.ReplacePublic(playdb.Tx{Tx: tx}, id, m)
}

func (s nightSource) Render(ctx context.Context, id string, m store.Message) (chat.Message, int, error) {
	switch snapshot, err := s.Nights.Look(ctx, id, ""); {
	case err != nil:
		return s.renderFailure(m, "night.gone", err)
	case m.Superseded:
		return s.publicNightView(snapshot, m.Edition).movedNotice(), snapshot.Version, nil
	default:
		return s.publicNightView(snapshot, m.Edition).public(), snapshot.Version, nil
	}
}

// playerSource shows a night's private boards, whose ids are "NIGHT:PLAYER". Each is a subject
// of its own, so that one person's presses hold up nobody else's board.
type playerSource struct{ *Service }

func playerOf(id string) (night string, player int) {
	night, digits, _ := strings.Cut(id, ":")
	player, _ = strconv.Atoi(digits)
	return night, player
}

func (playerSource) Lock(tx *store.Tx, id string) (version int, hasEnded bool, err error) {
	id, player := playerOf(id)
	n, err := night.Lock(playdb.Tx{Tx: tx}, id)
	if err != nil {
		return 0, false, err
	} else if player >= len(n.Players) || n.Players[player].ID == "" { // forgotten since the press
		return 0, false, store.ErrNotFound
	}
	return n.Players[player].Version, !n.IsOpen(), nil
}

func (s playerSource) MakeUp(tx *store.Tx, id string) ([]repaint.Request, error) {
	id, player := playerOf(id)
	return s.Nights.MakeUp(playdb.Tx{Tx: tx}, id, player)
}

func (s playerSource) Replace(tx *store.Tx, id string, m store.Message) ([]repaint.Request, error) {
	id, _ = playerOf(id)
	return s.Nights.ReplacePrivate(playdb.Tx{Tx: tx}, id, m)
}

func (s playerSource) Render(ctx context.Context, id string, m store.Message) (chat.Message, int, error) {
	id, _ = playerOf(id)
	snapshot, err := s.Nights.Look(ctx, id, m.Viewer)
	if err != nil || snapshot.Viewer == night.Nobody {
		return s.renderFailure(m, "night.gone", cmp.Or(err, store.ErrNotFound))
	}
	b := s.nightView(snapshot, s.voice(m.Language),
		live.Edition{Number: m.Edition, IsOwn: true})
	version := snapshot.Players[snapshot.Viewer].Version
	if m.Superseded {
		return b.movedNotice(), version, nil
	}
	return b.own(), version, nil
}
