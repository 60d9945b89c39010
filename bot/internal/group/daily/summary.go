package daily

import (
	"cmp"
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Summary posts the group's summary for today, and keeps it current once it has landed.
func (s *Service) Summary(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	var summary groupdb.Summary
	var changed []repaint.Request
	var language locale.Language
	err = s.asPerson(ctx, r, func(tx groupdb.Tx, _ bool) error {
		group, err := s.Settings.Of(tx, r.Group)
		if err != nil {
			return err
		}
		language = cmp.Or(group.Language, r.Language)
		now := s.Now()
		day := groupdb.DayOf(now.In(group.Zone))
		changed, err = s.visit(tx, r, day)
		if err == nil {
			summary, err = tx.OpenSummary(r.Group, day, now)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	err = s.Store.Read(ctx, func(tx groupdb.Tx) (err error) {
		reply.Message, err = s.summaryMessage(tx, s.Catalogue.In(language), summary)
		return err
	})
	if err == nil && !r.IsForcedPrivate { // a message that nobody else sees must not take the place of one that they do
		reply.After = s.Repainter.Track(live.Posting{
			MessageKey: store.MessageKey{Subject: summary.Subject, Edition: summary.Version},
			Language:   string(language), Version: summary.Version, IsSlow: true,
		})
	}
	reply.Refresh = changed
	return reply, err
}

// Lock implements live.Source. A summary never ends: it is purged with its messages.
func (s *Service) Lock(tx *store.Tx, id string) (version int, hasEnded bool, err error) {
	summary, err := groupdb.Tx{Tx: tx}.Summary(id)
	return summary.Version, false, err
}

// Render implements live.Source.
func (s *Service) Render(ctx context.Context, id string, m store.Message) (shown chat.Message, version int, err error) {
	v := s.Catalogue.In(locale.Language(m.Language))
	err = s.Store.Read(ctx, func(tx groupdb.Tx) error {
		summary, err := tx.Summary(id)
		version = summary.Version
		switch {
		case errors.Is(err, store.ErrNotFound):
			shown = chat.Message{Text: v.Say("daily.expired")}
			version = live.Deleted
			err = nil
		case err != nil:
		case summary.IsMorning():
			shown, err = s.morningMessage(tx, v, summary)
		case m.Superseded: // it keeps no names, since /forget could not reach them
			shown.Text = chat.Lines(v.Say("daily.group.title", "date", date(summary.Day)),
				chat.Small(v.Say("daily.group.moved")))
			shown.Rows = s.Games.Buttons(v, chat.To(openRoute))
		default:
			shown, err = s.summaryMessage(tx, v, summary)
		}
		return err
	})
	return shown, version, err
}
