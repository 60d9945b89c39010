package daily

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/settings"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	// postsAtOnce is how many groups are posted to together, so that one slow channel does not hold up the rest.
	postsAtOnce = 8
	// postLease is how long a copy has for a post, before any copy may try it again.
	postLease   = time.Minute
	postTimeout = 45 * time.Second
	// repeatWindow is how long the transport is trusted to know a repeated post. A later try might make a second, so there is none.
	repeatWindow = 3 * time.Minute
	// idleDays without a try turn the post off.
	idleDays = 7
)

// Mornings posts the day's puzzles at 9:00, in each group that has asked for it.
type Mornings struct {
	Dailies *Service
	Poster  chat.Poster
}

// morning is a post that this copy has claimed.
type morning struct {
	group, channel string
	day            groupdb.Day
	language       locale.Language
	sheet          groupdb.Sheet
}

// PostDue makes every post that is due. It waits for the transport, so nothing urgent should wait for it.
func (m *Mornings) PostDue(ctx context.Context) error {
	for {
		var groups []string
		err := m.Dailies.Store.Read(ctx, func(tx groupdb.Tx) (err error) {
			groups, err = tx.DueMornings(m.Dailies.Now(), postsAtOnce)
			return err
		})
		failures := make([]error, len(groups))
		var posts sync.WaitGroup
		for i, group := range groups {
			posts.Go(func() {
				if !chat.Guard(m.Dailies.Log, "morning post", func() { failures[i] = m.postTo(ctx, group) }) {
					failures[i] = errors.New("a morning post panicked")
				}
			})
		}
		posts.Wait()
		if err = cmp.Or(err, cmp.Or(failures...)); err != nil || len(groups) < postsAtOnce {
			return err
		}
	}
}

func (m *Mornings) postTo(ctx context.Context, group string) error {
	ctx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	post, err := m.claim(ctx, group)
	if err != nil || post == nil {
		return err
	}
	err = m.send(ctx, post)
	isRefused := errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrRejected)
	if err != nil && !isRefused {
		return err // it is due again once its lease is over
	}
	return m.settle(ctx, post, isRefused)
}

// claim returns nil if there is nothing to post after all. Either way, the group is then no longer due.
func (m *Mornings) claim(ctx context.Context, group string) (claimed *morning, err error) {
	err = m.Dailies.Store.Write(ctx, func(tx groupdb.Tx) error {
		claimed = nil
		row, err := tx.LockSettings(group)
		post, now := &row.Post, m.Dailies.Now()
		if err != nil || post.Channel == "" || post.Due.After(now) {
			return err
		}
		inForce := m.Dailies.Settings.InForce(row)
		today := groupdb.DayOf(now.In(inForce.Zone))
		hasPlayed, err := tx.HasTriedSince(group, today-idleDays)
		isNew := today > post.Day && !now.Before(today.At(settings.PostHour, inForce.Zone))
		isRetry := today == post.Day && now.Sub(post.Tried) <= repeatWindow
		switch {
		case err != nil:
			return err
		case !isNew && !isRetry:
			settings.Schedule(post, inForce.Zone, now)
		case !hasPlayed && today-post.Since > idleDays:
			settings.Stop(post, groupdb.PostIgnored)
		default:
			if post.Due = now.Add(postLease); isNew {
				post.Day, post.Tried = today, now
			}
			sheet, err := tx.OpenMorningSheet(group, today, now)
			if err != nil {
				return err
			}
			claimed = &morning{group, post.Channel, today, cmp.Or(inForce.Language, locale.Language(post.Language)), sheet}
		}
		return tx.SaveSettings(row)
	})
	return claimed, err
}

// send leaves the post to the painter once it has landed, so that /forget reaches its names.
func (m *Mornings) send(ctx context.Context, post *morning) error {
	var message chat.Message
	err := m.Dailies.Store.Read(ctx, func(tx groupdb.Tx) (err error) {
		message, err = m.Dailies.morningMessage(tx, m.Dailies.Catalogue.In(post.language), post.sheet)
		return err
	})
	if err != nil {
		return err
	}
	// What lands on a later try may be the first try's message, so it counts as showing the first version.
	const first = 1
	track := m.Dailies.Painter.Track(live.Posting{MessageKey: store.MessageKey{Subject: post.sheet.Subject, Edition: first},
		Language: string(post.language), Version: first, IsSlow: true})
	var landed chat.Address
	defer func() { track(context.WithoutCancel(ctx), landed) }()
	return chat.Deliver(message, "", m.Dailies.Log, func(message chat.Message) error {
		at, err := m.Poster.Post(ctx, post.channel, "morning:"+post.group+":"+date(post.day), message)
		if err == nil {
			landed = at
		}
		return err
	})
}

// settle ends a claim whose post has landed, or was refused.
func (m *Mornings) settle(ctx context.Context, post *morning, isRefused bool) error {
	// The bot may be stopping, and this must still be noted.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleTimeout)
	defer cancel()
	return m.Dailies.Store.Write(ctx, func(tx groupdb.Tx) error {
		row, err := tx.LockSettings(post.group)
		switch {
		case err != nil:
			return err
		case row.Post.Day != post.day || row.Post.Tried.IsZero(): // another copy or /settings has been here since
			return nil
		case isRefused:
			settings.Stop(&row.Post, groupdb.PostRefused)
		default:
			settings.Schedule(&row.Post, m.Dailies.Settings.InForce(row).Zone, m.Dailies.Now())
		}
		return tx.SaveSettings(row)
	})
}
