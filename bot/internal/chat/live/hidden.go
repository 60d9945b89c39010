package live

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Noticeable is how long a message may be behind before its subject counts as hidden.
const Noticeable = time.Second

// hides reports whether a message is its subject's public one, and has been behind for a noticeable time.
func hides(m store.Message, now time.Time) bool {
	return m.Viewer == "" && !m.Superseded && m.IsReachable(now) && !m.BehindSince.IsZero() && now.Sub(m.BehindSince) >= Noticeable
}

// makeUpFor tells a subject of the time for which a message has hidden it, if any. That locks the subject.
func (p *Painter) makeUpFor(tx *store.Tx, m store.Message, now time.Time) error {
	if !hides(m, now) {
		return nil
	}
	source, id := p.sourceOf(m.Subject)
	return source.WasHidden(tx, id, now.Sub(m.BehindSince))
}

// Watch returns the IfLost of a reply that changes nothing, but that a person needs in order to act on a subject.
// If it is lost, the subject counts as hidden until an edit or an answer gets through.
func (p *Painter) Watch(subject repaint.Subject) func(context.Context) {
	given := p.Now()
	return func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, paintTimeout)
		defer cancel()
		p.report(subject, p.Store.Write(ctx, func(tx *store.Tx) error { return tx.MarkInDoubt(subject, given) }))
		p.Refresh(repaint.Request{Subject: subject, Urgency: repaint.Hiding})
	}
}
