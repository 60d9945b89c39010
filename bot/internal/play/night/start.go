package night

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/store"
)

// StartPost is the public message with which a night begins at its set time, and which pings its players.
const StartPost store.PostKind = "night_start"

const (
	// MostNotice is how far ahead a start can be set.
	MostNotice = 7 * 24 * time.Hour
	// mostLate is how long after its time a night still starts by itself, as after an outage.
	mostLate = 15 * time.Minute
	// overdueLife is how long one that could not waits for a press.
	overdueLife = 24 * time.Hour
)

// IsOverdue reports whether a night waits for a press to start it.
func (n *Night) IsOverdue(now time.Time) bool {
	return n.Phase == SigningUp && !n.StartsAt.IsZero() && !n.StartsAt.After(now)
}

// reachStart starts a night if its players can be told. Otherwise its rounds would run with nobody looking.
func (s *Service) reachStart(tx playdb.Tx, n *Night) error {
	now := s.Tables.Now()
	if !n.CanPost || now.Sub(n.StartsAt) > mostLate {
		n.Due = now.Add(overdueLife)
		n.IsLate = n.CanPost
		n.Version++
		return nil
	}
	if err := s.beginStage(tx, n); err != nil {
		return err
	}
	n.StartEdition = n.Version
	_, err := tx.OwePost(store.Post{
		Kind: StartPost, Subject: playdb.NightSubject(n.ID), Edition: n.Version, Channel: n.Channel,
	}, now)
	return err
}

// StartIfOverdue starts a night that waits for a press, which the caller may join first.
// For any other night, its Outcome is empty.
func (s *Service) StartIfOverdue(ctx context.Context, call Call, joins bool) (Outcome, error) {
	seen, err := store.Get(ctx, s.Tables.Store, func(tx playdb.Tx) (loaded, error) { return load(tx, call.Night) })
	if err != nil || !seen.IsOverdue(s.Tables.Now()) {
		return Outcome{}, store.UnlessMissing(err)
	}
	call.Request += "/start" // the request is still to be served if another has been quicker
	out, err := s.transact(ctx, call, func(tx playdb.Tx, n *Night, now time.Time) (Refusal, error) {
		if !n.IsOverdue(now) {
			return Started, nil
		} else if joins {
			n.join(call.Person, now)
		}
		return "", s.beginStage(tx, n)
	})
	if out.Refusal != "" || out.IsRepeat {
		return Outcome{}, err
	}
	return out, err
}

// WarningPost pings a night's players shortly before its set time.
const WarningPost store.PostKind = "night_soon"

func (n *Night) warningAt() time.Time {
	const lead = 10 * time.Minute
	return n.StartsAt.Add(-lead)
}

// WarningNumber differs between set times, so that a night which is moved gets a WarningPost of its own.
func (n *Night) WarningNumber() int { return int(n.StartsAt.Unix() / 60) }

func (s *Service) warn(tx playdb.Tx, n *Night) error {
	n.Due = n.StartsAt
	_, err := tx.OwePost(store.Post{
		Kind: WarningPost, Subject: playdb.NightSubject(n.ID), Number: n.WarningNumber(), Channel: n.Channel,
	}, s.Tables.Now())
	return err
}
