package daily

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/settings"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// MorningPost is the post of the day's puzzles at 9:00, in each group that has asked for it.
const MorningPost store.PostKind = "morning"

const (
	// repeatWindow is how long Discord is trusted to know a repeated post. After a try that may
	// have landed, a later one could make a second, so there is none.
	repeatWindow = 3 * time.Minute
	// idleDays without a try turn the post off.
	idleDays = 7
)

// DueMornings lists the groups whose morning has come.
func (s *Service) DueMornings(ctx context.Context, limit int) ([]string, error) {
	return store.Get(ctx, s.Store, func(tx groupdb.Tx) ([]string, error) { return tx.DueMornings(s.Now(), limit) })
}

// BeginMorning owes a group its post, unless it has stopped playing, and schedules the next.
func (s *Service) BeginMorning(ctx context.Context, group string) error {
	return s.Store.Write(ctx, func(tx groupdb.Tx) error {
		row, err := tx.LockSettings(group)
		post := &row.Post
		now := s.Now()
		if err != nil || post.Channel == "" || post.Due.After(now) {
			return err
		}
		zone := s.Settings.InForce(row).Zone
		today := groupdb.DayOf(now.In(zone))
		hasPlayed, err := tx.HasTriedSince(group, today-idleDays)
		switch {
		case err != nil:
			return err
		case today <= post.Day || now.Before(today.At(settings.PostHour, zone)):
		case !hasPlayed && today-post.Since > idleDays:
			settings.Stop(post, groupdb.PostIgnored)
		default:
			post.Day = today
			if err := s.oweMorning(tx, row, now); err != nil {
				return err
			}
		}
		settings.Schedule(post, zone, now)
		return tx.SaveSettings(row)
	})
}

func (s *Service) oweMorning(tx groupdb.Tx, row groupdb.Settings, now time.Time) error {
	summary, err := tx.OpenMorningSummary(row.Group, row.Post.Day, now)
	if err != nil {
		return err
	}
	morning := store.Post{
		Kind: MorningPost, Subject: summary.Subject, Edition: summary.Version, IsSlow: true,
		Channel: row.Post.Channel, Language: cmp.Or(row.Language, row.Post.Language),
	}
	evening := morning
	evening.Kind = EveningPost
	evening.Subject = repaint.Subject("evening:" + row.Group)
	evening.Number = int(row.Post.Day)
	_, err = tx.OwePost(morning, now)
	_, unowed := tx.OwePost(evening, row.Post.Day.At(eveningHour, s.Settings.InForce(row).Zone))
	return errors.Join(err, unowed)
}

// mayHaveLanded is true of a post whose first try was so long ago that another could make a second message.
func (s *Service) mayHaveLanded(post store.Post) bool {
	return !post.TriedAt.IsZero() && s.Now().Sub(post.TriedAt) > repeatWindow
}

// WriteMorning is the outbox.Author of a MorningPost.
// The repainter takes it over once it lands, so that /forget reaches it.
func (s *Service) WriteMorning(ctx context.Context, post store.Post) (outbox.Draft, error) {
	var summary groupdb.Summary
	message, err := store.Get(ctx, s.Store, func(tx groupdb.Tx) (_ chat.Message, err error) {
		summary, err = tx.Summary(post.Subject.ID())
		if err != nil {
			return chat.Message{}, err
		}
		row, err := tx.Settings(summary.Group)
		if err != nil {
			return chat.Message{}, err
		}
		now := s.Now()
		isOver := groupdb.DayOf(now.In(s.Settings.InForce(row).Zone)) > summary.Day+1
		if isOver || row.Post.Channel != post.Channel || s.mayHaveLanded(post) {
			return chat.Message{}, outbox.ErrObsolete
		}
		v := s.Catalogue.In(locale.Language(post.Language))
		message, err := s.morningMessage(tx, v, summary)
		pinged, unread := tx.Pinged(summary.Group)
		ping(v, &message, "daily.pings.morning", pinged)
		return message, errors.Join(err, unread)
	})
	if err != nil {
		return outbox.Draft{}, err
	}
	// What lands on a later try may be the first try's message, so it counts as showing the first version.
	track := s.Repainter.Track(live.Posting{
		MessageKey: store.MessageKey{Subject: post.Subject, Edition: post.Edition},
		Language:   post.Language, Version: post.Edition, IsSlow: true,
	})
	turnOff := func(shared *store.Tx) error {
		tx := groupdb.Tx{Tx: shared}
		row, err := tx.LockSettings(summary.Group)
		if err != nil || row.Post.Channel != post.Channel {
			return err
		}
		settings.Stop(&row.Post, groupdb.PostRefused)
		return tx.SaveSettings(row)
	}
	return outbox.Draft{Reply: chat.Reply{Message: message, After: track}, Forbidden: turnOff}, nil
}
