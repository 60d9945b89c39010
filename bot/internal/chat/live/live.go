// Package live keeps messages equal to the newest state of what they show, through whichever address still works.
// It knows nothing of tables or games.
//
// A change marks its subject's messages as behind, in its own transaction. A message catches up either by the
// answer to a press on it, or by an edit from the one editor that holds it. Answers and edits land in any
// order, so one that lands with an old version puts the message in doubt, and it is edited once more.
//
// A message is also hidden while it has yet to show a new round, or while its edits fail.
package live

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Source is one kind of subject. Its methods get the ID of "KIND:ID".
type Source interface {
	// Lock locks a subject, which must come before its messages, and says how far it has come.
	Lock(tx *store.Tx, id string) (version int, hasEnded bool, err error)
	// Render shows a subject as it is now, or points to the later edition if the message is Superseded.
	// If the subject no longer exists, it returns what to leave in its place, and the version Deleted.
	Render(ctx context.Context, id string, m store.Message) (shown chat.Message, version int, err error)
}

// Timed is a Source whose subjects have clocks. Only its messages are ever hidden.
type Timed interface {
	// MakeUp is called just before a message that has been hidden for a noticeable time is noted as shown.
	MakeUp(tx *store.Tx, id string) ([]repaint.Request, error)
	Replacer
}

// Replacer is a Source whose public messages are posted anew.
type Replacer interface {
	// Replace is told of a message that was deleted, or that is hidden and can no longer be edited.
	// The message has its ChannelID if a new one may be posted.
	Replace(tx *store.Tx, id string, m store.Message) ([]repaint.Request, error)
}

// Deleted is the version of a subject that no longer exists.
const Deleted = -1

// noticeable is how long a message may be hidden at no cost to anybody: about what any answer takes.
const noticeable = time.Second

// Repainter edits messages, a bounded number at a time.
type Repainter struct {
	Store  *store.Store
	Editor chat.Editor
	Log    *slog.Logger
	Now    func() time.Time
	// Sources are by kind.
	Sources map[string]Source

	start   sync.Once
	waiting *queue
}

// Refresh edits the messages that are behind, in the background.
func (p *Repainter) Refresh(requests ...repaint.Request) {
	for _, request := range requests {
		p.queue().add(request)
	}
}

func (p *Repainter) queue() *queue {
	p.start.Do(func() { p.waiting = newQueue(p.paint) })
	return p.waiting
}

// RetryBehind refreshes what a failed edit or a crash has left behind, but not a message whose answer may still land.
func (p *Repainter) RetryBehind(ctx context.Context) error {
	return p.Store.Read(ctx, func(tx *store.Tx) error {
		for isSlow, batch := range map[bool]int{false: 500, true: 50} {
			behind, err := tx.MessagesBehind(isSlow, p.Now().Add(-repaint.AnswerTime), p.Now(), batch)
			if err != nil {
				return err
			}
			for _, m := range behind {
				p.Refresh(m.Repaint())
			}
		}
		return nil
	})
}

// Settle waits until no edit is under way.
func (p *Repainter) Settle() { p.queue().wait(false) }

// Stop drops what has not been begun, which the next start mends, and waits for the rest.
func (p *Repainter) Stop() { p.queue().wait(true) }

// report only logs, since the game goes on and RetryBehind tries again.
func (p *Repainter) report(subject repaint.Subject, err error) {
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		p.Log.Warn("a message was not brought up to date", "subject", subject, "error", err)
	}
}

// timed returns nil for a subject without a clock.
func (p *Repainter) timed(subject repaint.Subject) Timed {
	timed, _ := p.Sources[subject.Kind()].(Timed)
	return timed
}

func isLongHidden(m store.Message, now time.Time) bool {
	return !m.HiddenSince.IsZero() && now.Sub(m.HiddenSince) >= noticeable
}
