package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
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

var (
	errUnpaintable = errors.New("the subject cannot be shown")
	// errSubjectFirst is of a message that came to count as hidden during its edit.
	errSubjectFirst = errors.New("the subject must be locked before its message")
)

// paint edits each of a subject's messages that is behind, once:
// the public ones, and then the private ones side by side.
func (p *Repainter) paint(subject repaint.Subject) {
	ctx, cancel := context.WithTimeout(context.Background(), paintTimeout)
	defer cancel()
	messages, err := store.Get(ctx, p.Store, func(tx *store.Tx) ([]store.Message, error) { return tx.Messages(subject) })
	p.report(subject, err)
	var private sync.WaitGroup
	for _, m := range slices.DeleteFunc(messages, func(m store.Message) bool { return !p.isDue(m) }) {
		paint := func() { chat.Guard(p.Log, "repaint", func() { p.report(subject, p.paintOne(m.MessageKey)) }) }
		if m.Viewer == "" {
			paint()
		} else {
			private.Go(paint)
		}
	}
	private.Wait()
}

func (p *Repainter) isDue(m store.Message) bool {
	return !m.BehindSince.IsZero() && !m.BusyUntil.After(p.Now())
}

// attempt is one edit of a message.
type attempt struct {
	claimed store.Message
	at      chat.Address
	version int // that it rendered
	failure error
	// locksSubject is set if noting it may change the subject. Most edits do not, and need not queue for that lock.
	locksSubject bool
}

// isOver reports whether the version has been shown, or never can be.
func (a attempt) isOver() bool {
	return a.failure == nil || !a.isGone() &&
		(errors.Is(a.failure, chat.ErrRejected) || errors.Is(a.failure, errUnpaintable))
}

func (a attempt) isGone() bool { return errors.Is(a.failure, chat.ErrGone) }

func (p *Repainter) paintOne(key store.MessageKey) error {
	ctx, cancel := context.WithTimeout(context.Background(), paintTimeout)
	defer cancel()
	m, err := p.claim(ctx, key)
	if err != nil {
		return err
	}
	a := attempt{claimed: m, at: chat.Address{Channel: m.ChannelID, Message: m.MessageID}, failure: chat.ErrGone}
	if m.HasToken(p.Now()) {
		a.at.Token = m.Token
	}
	if m.IsReachable(p.Now()) {
		a.version, a.failure = p.edit(ctx, m, a.at)
	}
	var behind []repaint.Request
	note := func(tx *store.Tx) (err error) {
		behind, err = p.note(tx, a)
		return err
	}
	a.locksSubject = a.isGone() || isLongHidden(m, p.Now())
	err = p.Store.Write(ctx, note)
	if errors.Is(err, errSubjectFirst) {
		a.locksSubject = true
		err = p.Store.Write(ctx, note)
	}
	p.Refresh(behind...)
	if a.isGone() {
		return err
	}
	return errors.Join(a.failure, err)
}

// claim takes the lease on a message. It returns store.ErrNotFound if somebody else has dealt with it
// since it was read.
func (p *Repainter) claim(ctx context.Context, key store.MessageKey) (m store.Message, err error) {
	err = p.Store.Write(ctx, func(tx *store.Tx) error {
		m, err = tx.Message(key)
		if err != nil {
			return err
		} else if !p.isDue(m) {
			return store.ErrNotFound
		}
		m.InDoubt = false
		m.BusyUntil = p.Now().Add(lease)
		return tx.SaveMessage(m)
	})
	return m, err
}

func (p *Repainter) edit(ctx context.Context, m store.Message, at chat.Address) (version int, err error) {
	ctx, cancel := context.WithTimeout(ctx, editTimeout)
	defer cancel()
	var shown chat.Message
	render := func() { shown, version, err = p.Sources[m.Subject.Kind()].Render(ctx, m.Subject.ID(), m) }
	if !chat.Guard(p.Log, "render", render) || errors.Is(err, store.ErrDamaged) {
		return m.Wanted, errors.Join(errUnpaintable, err)
	} else if err != nil {
		return 0, err
	}
	return version, chat.Deliver(shown, "", p.Log, func(next chat.Message) error { return p.Editor.Edit(ctx, at, next) })
}

// note stores how an edit went, and returns what is to be edited next.
func (p *Repainter) note(tx *store.Tx, a attempt) (behind []repaint.Request, err error) {
	subject := a.claimed.Subject
	now := p.Now()
	timed := p.timed(subject)
	if a.locksSubject {
		_, _, err = p.Sources[subject.Kind()].Lock(tx, subject.ID())
		if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged) {
			timed = nil
		} else if err != nil {
			return nil, err
		}
	}
	m, err := tx.Message(a.claimed.MessageKey)
	if err == nil && timed != nil && a.isOver() && a.version >= m.Needed && isLongHidden(m, now) {
		if !a.locksSubject {
			return nil, errSubjectFirst
		}
		behind, err = timed.MakeUp(tx, subject.ID())
		if err == nil {
			m, err = tx.Message(m.MessageKey)
		}
	}
	if err != nil {
		return nil, err
	}
	m.BusyUntil = time.Time{}
	canHide := timed != nil && m.EndedAt.IsZero() && !m.Superseded
	switch {
	case a.isGone():
		return p.noteGone(tx, m, a, canHide)
	case !a.isOver():
		// It may have been applied all the same, on top of a newer answer.
		m.InDoubt = m.InDoubt || a.version < m.Wanted
		m.BusyUntil = now.Add(retryAfter)
		if m.InDoubt {
			m.BehindSince = cmp.Or(m.BehindSince, now)
		}
		if canHide {
			m.HiddenSince = cmp.Or(m.HiddenSince, m.BehindSince)
		}
		return nil, tx.SaveMessage(m)
	case a.claimed.Superseded, a.version == Deleted:
		return behind, tx.DeleteMessage(m.MessageKey)
	}
	m.BehindSince = time.Time{}
	if a.version >= m.Needed {
		m.HiddenSince = time.Time{}
	} else if canHide { // it may have covered the answer that showed the round
		m.HiddenSince = cmp.Or(m.HiddenSince, now)
	}
	if a.version < m.Wanted || m.InDoubt {
		m.InDoubt = true
		m.BehindSince = now
		behind = append(behind, m.Repaint())
	}
	return behind, tx.SaveMessage(m)
}

// noteGone drops the address that has failed. If that leaves a hidden message with none, its subject may replace it.
func (p *Repainter) noteGone(
	tx *store.Tx, m store.Message, a attempt, canHide bool,
) (behind []repaint.Request, err error) {
	isDeleted := errors.Is(a.failure, chat.ErrDeleted)
	if m.Token == a.claimed.Token {
		m.Token = ""
	}
	if a.at.Token == "" || isDeleted {
		m.ChannelID = ""
		m.MessageID = ""
	}
	if m.IsReachable(p.Now()) {
		return []repaint.Request{m.Repaint()}, tx.SaveMessage(m)
	}
	if isDeleted && canHide {
		m.HiddenSince = cmp.Or(m.HiddenSince, m.BehindSince)
	}
	m.BehindSince = time.Time{}
	if m.Superseded || m.Viewer != "" {
		err = tx.DeleteMessage(m.MessageKey)
	} else {
		err = tx.SaveMessage(m)
	}
	isDismissed := isDeleted && m.Viewer != ""
	replacer, replaces := p.Sources[m.Subject.Kind()].(Replacer)
	isMissed := canHide && !m.HiddenSince.IsZero() || p.timed(m.Subject) == nil && isDeleted && !m.Superseded
	if err != nil || !replaces || !isMissed || isDismissed {
		return nil, err
	}
	if isDeleted {
		m.ChannelID = a.claimed.ChannelID
	}
	return replacer.Replace(tx, m.Subject.ID(), m)
}
