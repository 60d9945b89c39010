package live

import (
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	// An edit is given up after editTimeout, and so within the lease that keeps other copies of the bot away.
	editTimeout, lease = 10 * time.Second, 12 * time.Second
	paintTimeout       = 20 * time.Second
	retryAfter         = 3 * time.Second
)

var errUnpaintable = errors.New("the subject cannot be shown")

// paint edits each of a subject's messages that is behind, once.
func (p *Painter) paint(subject repaint.Subject) {
	chat.Guard(p.Log, "repaint", func() {
		var messages []store.Message
		ctx, cancel := context.WithTimeout(context.Background(), paintTimeout)
		defer cancel()
		p.report(subject, p.Store.Read(ctx, func(tx *store.Tx) (err error) {
			messages, err = tx.Messages(subject)
			return err
		}))
		for _, m := range messages {
			if p.isDue(m) {
				isBehind, err := p.paintOne(m)
				if p.report(subject, err); isBehind && err == nil {
					p.Refresh(m.Repaint())
				}
			}
		}
	})
}

func (p *Painter) isDue(m store.Message) bool {
	return !m.BehindSince.IsZero() && !m.BusyUntil.After(p.Now())
}

func (p *Painter) paintOne(m store.Message) (isBehind bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), paintTimeout)
	defer cancel()
	if m, err = p.claim(ctx, m); err != nil {
		return false, err
	}
	at := chat.Address{Channel: m.ChannelID, Message: m.MessageID}
	if m.HasToken(p.Now()) {
		at.Token = m.Token
	}
	version, failure := 0, chat.ErrGone
	if m.IsReachable(p.Now()) {
		version, failure = p.edit(ctx, m, at)
	}
	err = p.Store.Write(ctx, func(tx *store.Tx) error {
		now := p.Now()
		wasSlow := failure == nil && hides(m, now)
		if source, id := p.sourceOf(m.Subject); wasSlow {
			// For the subject's lock, which must come before the message's.
			if _, _, err := source.Version(tx, id); err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
		stored, err := tx.Message(m.MessageKey)
		if err == nil && wasSlow {
			// The countdown is left to end early, since an edit to mend it would be as slow.
			err = p.makeUpFor(tx, stored, now)
		}
		if err != nil {
			return err
		} else if !p.settle(&stored, m, at, version, failure) {
			return tx.DeleteMessage(m.MessageKey)
		}
		isBehind = !stored.BehindSince.IsZero()
		return tx.SaveMessage(stored)
	})
	if errors.Is(failure, chat.ErrGone) {
		failure = nil
	}
	return isBehind, errors.Join(failure, err)
}

// claim takes the lease on a message. It returns store.ErrNotFound if somebody else has dealt with it since it was read.
func (p *Painter) claim(ctx context.Context, seen store.Message) (claimed store.Message, err error) {
	now := p.Now()
	wasHidden := hides(seen, now)
	err = p.Store.Write(ctx, func(tx *store.Tx) error {
		if err := p.makeUpFor(tx, seen, now); err != nil {
			return err
		}
		if claimed, err = tx.Message(seen.MessageKey); err != nil {
			return err
		} else if !p.isDue(claimed) || wasHidden && !claimed.BehindSince.Equal(seen.BehindSince) {
			return store.ErrNotFound
		}
		if claimed.InDoubt, claimed.BusyUntil = false, now.Add(lease); wasHidden {
			claimed.BehindSince = now // the time until now has been made up for
		}
		return tx.SaveMessage(claimed)
	})
	return claimed, err
}

func (p *Painter) edit(ctx context.Context, m store.Message, at chat.Address) (version int, err error) {
	ctx, cancel := context.WithTimeout(ctx, editTimeout)
	defer cancel()
	source, id := p.sourceOf(m.Subject)
	var shown chat.Message
	if !chat.Guard(p.Log, "render", func() { shown, version, err = source.Render(ctx, id, m) }) || errors.Is(err, store.ErrDamaged) {
		return m.Wanted, errors.Join(errUnpaintable, err)
	} else if err != nil {
		return 0, err
	}
	return version, chat.Deliver(shown, "", p.Log, func(next chat.Message) error { return p.Editor.Edit(ctx, at, next) })
}

// settle notes how an edit went, in the message as it is stored now. It reports false if the message needs no more keeping.
func (p *Painter) settle(m *store.Message, claimed store.Message, at chat.Address, version int, failure error) (keep bool) {
	m.BusyUntil = time.Time{}
	switch {
	case errors.Is(failure, chat.ErrGone):
		if m.Token == claimed.Token {
			m.Token = ""
		}
		if at.Token == "" {
			m.ChannelID, m.MessageID = "", ""
		}
		if !m.IsReachable(p.Now()) {
			m.BehindSince = time.Time{}
			return !m.Superseded
		}
	case failure != nil && !errors.Is(failure, chat.ErrRejected) && !errors.Is(failure, errUnpaintable):
		m.BusyUntil = p.Now().Add(retryAfter)
		// It may have been applied all the same, on top of a newer answer.
		if m.InDoubt = m.InDoubt || version < m.Wanted; m.InDoubt && m.BehindSince.IsZero() {
			m.BehindSince = p.Now()
		}
	// From here on, this version has been shown, or never can be.
	case claimed.Superseded, version == Deleted:
		return false
	case version >= m.Wanted && !m.InDoubt:
		m.BehindSince = time.Time{}
	default:
		m.InDoubt, m.BehindSince = true, p.Now()
	}
	return true
}
