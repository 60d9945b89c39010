// Package live keeps messages equal to the newest state of what they show, through whichever address still works.
// It knows nothing of tables or games.
//
// A change marks its subject's messages as behind, in its own transaction. A message catches up either by the
// answer to a press on it, or by an edit from the one painter that holds it. Answers and edits land in any
// order, so one that lands with an old version puts the message in doubt, and it is painted once more.
package live

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Source is one kind of subject. Its methods get the ID of "KIND:ID".
type Source interface {
	// Version locks a subject, and says how far it has come.
	Version(tx *store.Tx, id string) (version int, hasEnded bool, err error)
	// Render shows a subject as it is now, or points to the later edition if the message is Superseded.
	// If the subject no longer exists, it returns what to leave in its place, and the version Deleted.
	Render(ctx context.Context, id string, m store.Message) (shown chat.Message, version int, err error)
	// WasHidden is told for how long a subject's public message has been behind until now.
	WasHidden(tx *store.Tx, id string, hidden time.Duration) error
}

// Deleted is the version of a subject that no longer exists.
const Deleted = -1

// AnswerTime is longer than an answer takes to land, if it ever does.
const AnswerTime = 3 * time.Second

// Painter edits messages, a bounded number at a time.
type Painter struct {
	Store  *store.Store
	Editor chat.Editor
	Log    *slog.Logger
	Now    func() time.Time
	// Sources are by kind.
	Sources map[string]Source

	start   sync.Once
	waiting *queue
}

func (p *Painter) sourceOf(subject repaint.Subject) (source Source, id string) {
	kind, id, _ := strings.Cut(string(subject), ":")
	return p.Sources[kind], id
}

// Posting is an answer that shows a subject.
type Posting struct {
	store.MessageKey
	Language string
	Version  int
	IsSlow   bool
}

// Track returns the After of a reply that is a Posting. No edit of the subject starts until it has run.
func (p *Painter) Track(posting Posting) func(context.Context, chat.Address) {
	given := p.Now()
	release := p.queue().hold(posting.Subject)
	return func(ctx context.Context, landed chat.Address) {
		isCurrent := false
		defer release()
		defer func() {
			if !isCurrent {
				p.Refresh(store.Message{MessageKey: posting.MessageKey, IsSlow: posting.IsSlow}.Repaint())
			}
		}()
		if landed == (chat.Address{}) {
			return
		}
		if posting.Viewer != "" { // only its token reaches a private message
			landed.Channel, landed.Message = "", ""
		}
		ctx, cancel := context.WithTimeout(ctx, paintTimeout)
		defer cancel()
		// A token is stored only now, since it can edit nothing before its answer has landed.
		m := store.Message{MessageKey: posting.MessageKey, Language: posting.Language, Wanted: posting.Version, IsSlow: posting.IsSlow,
			Token: landed.Token, TokenAt: given, ChannelID: landed.Channel, MessageID: landed.Message}
		err := p.Store.Write(ctx, func(tx *store.Tx) (err error) {
			isCurrent, err = tx.RenewMessage(m, p.Now().Add(-Noticeable))
			return err
		})
		if err == nil && !isCurrent {
			// In a transaction of its own: the first may hold the message's lock, and the subject's must come before that.
			err = p.Store.Write(ctx, func(tx *store.Tx) (err error) {
				isCurrent, err = p.adopt(tx, m)
				return err
			})
		}
		p.report(posting.Subject, err)
	}
}

// adopt stores a message that has landed showing the version m.Wanted, and supersedes all but the latest edition.
func (p *Painter) adopt(tx *store.Tx, m store.Message) (allCurrent bool, err error) {
	source, id := p.sourceOf(m.Subject)
	version, hasEnded, err := source.Version(tx, id)
	if err != nil {
		return false, err
	}
	known, err := tx.Messages(m.Subject)
	if err != nil {
		return false, err
	}
	allCurrent, m.InDoubt, m.Wanted = true, m.Wanted != version, version
	for _, other := range known {
		if m.Viewer == "" && other.Edition <= m.Edition {
			if err := p.makeUpFor(tx, other, p.Now()); err != nil {
				return false, err
			}
			// The answer was made before its subject knew of that time, so its countdown is wrong.
			// The answer's own slowness is let pass, or each press on a slow day would cost an edit.
			m.InDoubt = m.InDoubt || !hasEnded && hides(other, m.TokenAt)
		}
		switch {
		case other.Viewer != m.Viewer:
		case other.Edition == m.Edition:
			m.InDoubt, m.BusyUntil = m.InDoubt || other.InDoubt, other.BusyUntil
		case other.Edition > m.Edition:
			m.Superseded = true
		case !other.Superseded:
			other.Superseded, other.InDoubt, other.BehindSince, allCurrent = true, true, p.Now(), false
			if err := tx.SaveMessage(other); err != nil {
				return false, err
			}
		}
	}
	if m.InDoubt || m.Superseded {
		m.BehindSince, allCurrent = p.Now(), false
	}
	if hasEnded {
		m.EndedAt = p.Now()
	}
	return allCurrent, tx.SaveMessage(m)
}

// Refresh edits the messages that are behind, in the background.
func (p *Painter) Refresh(requests ...repaint.Request) {
	for _, request := range requests {
		p.queue().add(request)
	}
}

func (p *Painter) queue() *queue {
	p.start.Do(func() { p.waiting = newQueue(p.paint) })
	return p.waiting
}

// Mend refreshes what a failed edit or a crash has left behind, but not a message whose answer may still land.
func (p *Painter) Mend(ctx context.Context) error {
	return p.Store.Read(ctx, func(tx *store.Tx) error {
		for isSlow, batch := range map[bool]int{false: 500, true: 50} {
			behind, err := tx.MessagesBehind(isSlow, p.Now().Add(-AnswerTime), p.Now(), batch)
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

// Settle waits until no painter is at work.
func (p *Painter) Settle() { p.queue().wait(false) }

// Stop drops what has not been begun, which the next start mends, and waits for the rest.
func (p *Painter) Stop() { p.queue().wait(true) }

// report only logs, since the game goes on and Mend tries again.
func (p *Painter) report(subject repaint.Subject, err error) {
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		p.Log.Warn("a message was not brought up to date", "subject", subject, "error", err)
	}
}
