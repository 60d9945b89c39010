package live

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Posting is an answer or a post that shows a subject.
type Posting struct {
	store.MessageKey
	Language string
	Version  int
	IsSlow   bool
}

// Track returns the After of a reply that is a Posting. No edit of the subject starts until it has run.
func (p *Repainter) Track(posting Posting) func(context.Context, chat.Address) {
	m := store.Message{
		MessageKey: posting.MessageKey, Language: posting.Language,
		Wanted: posting.Version, IsSlow: posting.IsSlow, TokenAt: p.Now(),
	}
	release := p.queue().hold(m.Subject)
	return func(ctx context.Context, landed chat.Address) {
		defer release()
		if landed == (chat.Address{}) {
			p.Refresh(m.Repaint())
			return
		}
		// A token is stored only now, since it can edit nothing before its answer has landed.
		m.Token = landed.Token
		if m.Viewer == "" { // only its token reaches a private message
			m.ChannelID = landed.Channel
			m.MessageID = landed.Message
		}
		p.report(m.Subject, p.noteLanding(ctx, m))
	}
}

func (p *Repainter) noteLanding(ctx context.Context, m store.Message) error {
	ctx, cancel := context.WithTimeout(ctx, paintTimeout)
	defer cancel()
	var isCurrent bool
	err := p.Store.Write(ctx, func(tx *store.Tx) (err error) {
		isCurrent, err = tx.RenewMessage(m, p.Now().Add(-noticeable))
		return err
	})
	if err != nil || isCurrent {
		return err
	}
	// In a transaction of its own: the first may hold the message's lock, and the subject's must come before that.
	var behind []repaint.Request
	err = p.Store.Write(ctx, func(tx *store.Tx) (err error) {
		behind, err = p.adopt(tx, m)
		return err
	})
	p.Refresh(behind...)
	return err
}

// adopt stores a message that has landed showing the version m.Wanted, and supersedes all but the latest edition.
func (p *Repainter) adopt(tx *store.Tx, m store.Message) (behind []repaint.Request, err error) {
	version, hasEnded, err := p.Sources[m.Subject.Kind()].Lock(tx, m.Subject.ID())
	if err != nil {
		return nil, err
	}
	known, err := tx.Messages(m.Subject)
	now := p.Now()
	timed := p.timed(m.Subject)
	known = slices.DeleteFunc(known, func(other store.Message) bool { return other.Viewer != m.Viewer })
	if err == nil && timed != nil &&
		slices.ContainsFunc(known, func(other store.Message) bool { return isLongHidden(other, now) }) {
		behind, err = timed.MakeUp(tx, m.Subject.ID())
	}
	if err != nil {
		return nil, err
	}
	shown := m.Wanted
	// If the deadline has just moved, the answer has the old one.
	m.InDoubt = shown != version || len(behind) > 0
	m.Wanted = version
	m.Needed = version
	for _, other := range known {
		switch {
		case other.Edition == m.Edition:
			m.InDoubt = m.InDoubt ||
				other.InDoubt
			m.BusyUntil = other.BusyUntil
			m.Needed = other.Needed
			m.HiddenSince = other.HiddenSince
		case other.Edition > m.Edition:
			m.Superseded = true
		case !other.Superseded:
			other.Superseded = true
			other.InDoubt = true
			other.BehindSince = now
			other.HiddenSince = time.Time{}
			behind = append(behind, other.Repaint())
			if err := tx.SaveMessage(other); err != nil {
				return nil, err
			}
		}
	}
	m.HiddenSince = cmp.Or(m.HiddenSince, now)
	if shown >= m.Needed || timed == nil || hasEnded || m.Superseded {
		m.HiddenSince = time.Time{}
	}
	if m.InDoubt || m.Superseded {
		m.BehindSince, behind = now, append(behind, m.Repaint())
	}
	if hasEnded {
		m.EndedAt = now
	}
	return behind, tx.SaveMessage(m)
}

// Watch returns the IfLost of a reply that a person needs in order to act on a subject.
// If it is lost, their boards count as hidden until an edit or an answer gets through.
func (p *Repainter) Watch(subject repaint.Subject, person string) func(context.Context) {
	given := p.Now()
	return func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, paintTimeout)
		defer cancel()
		p.report(subject, p.Store.Write(ctx, func(tx *store.Tx) error { return tx.HideFrom(person, subject, given) }))
		p.Refresh(repaint.Request{Subject: subject, Urgency: repaint.Hiding})
	}
}
