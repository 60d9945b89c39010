package night

import (
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/store"
)

// Spec describes a new night.
type Spec struct {
	Channel, Language          string
	Round                      time.Duration
	CanAttach, IsForcedPrivate bool
	// StartsAt, if set, also moves the start of a night whose host the caller is.
	StartsAt time.Time
	CanPost  bool
	// Programme is the usual one if it has no games.
	Programme Programme
}

// Open returns the channel's night, which it makes under the request's id if there is none. It signs the caller up,
// unless the night has begun or is set for later, and applies spec.StartsAt if the caller is its host.
// The night's version always rises, so that the message posted in reply counts as newer than any earlier one.
func (s *Service) Open(ctx context.Context, call Call, spec Spec) (Outcome, error) {
	return s.transactInChannel(ctx, call, spec, func(_ playdb.Tx, n *Night, now time.Time) (Refusal, error) {
		if n.Phase != SigningUp || n.StartsAt.After(now) || n.join(call.Person, now) != "" {
			n.Version++
		}
		if !spec.StartsAt.IsZero() && n.mayStart(call.Person.ID) == "" {
			n.StartsAt = spec.StartsAt
			n.Due = spec.StartsAt
			n.CanPost = spec.CanPost
			if n.CanPost && n.warningAt().After(now) {
				n.Due = n.warningAt()
			}
			n.IsLate = false
		}
		return "", nil
	})
}

// Rematch is Join for the channel's night, which it opens as Open does if there is none.
func (s *Service) Rematch(ctx context.Context, call Call, spec Spec) (Outcome, error) {
	return s.transactInChannel(ctx, call, spec, func(_ playdb.Tx, n *Night, now time.Time) (Refusal, error) {
		return n.join(call.Person, now), nil
	})
}

func (s *Service) transactInChannel(ctx context.Context, call Call, spec Spec, take step) (out Outcome, err error) {
	if spec.Programme.Games == nil {
		spec.Programme = s.Programme
	}
	blank, err := (&Night{
		ID: call.Request, Group: call.Group, Channel: spec.Channel,
		Language: spec.Language, Phase: SigningUp, Programme: spec.Programme,
		Round: spec.Round, Host: Nobody, CanAttach: spec.CanAttach, IsForcedPrivate: spec.IsForcedPrivate,
	}).encode(time.Time{})
	if err != nil {
		return Outcome{}, err
	}
	err = s.Tables.Store.Write(ctx, func(tx playdb.Tx) (err error) {
		if err = tx.LockPerson(call.Person.ID); err == nil {
			call.Night, err = claimChannel(tx, blank, call.Person.ID)
		}
		if err != nil {
			return err
		}
		out, err = s.take(tx, call, take)
		if err == nil && out.ID == call.Request {
			// Its first message is on its way, so no other press posts one.
			_, err = tx.ClaimPost(out.repost(0), s.Tables.Now())
		}
		if err == nil && out.IsRepeat && out.Version == 0 { // the request's first delivery found a night that has ended since
			return store.ErrNotFound
		}
		return err
	})
	return out, err
}

// claimChannel returns the channel's open night, which is the blank one unless there was one that can be read.
func claimChannel(tx playdb.Tx, blank playdb.Night, person string) (id string, err error) {
	id, err = findOpen(tx, blank, person)
	if err == nil {
		if _, err = load(tx, id); !errors.Is(err, store.ErrDamaged) {
			return id, err
		}
		err = tx.DropNight(id)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	if err = tx.AddNight(blank); err != nil || blank.IsForcedPrivate {
		return blank.ID, err
	}
	return tx.OpenNightIn(blank.Group, blank.Channel) // another copy may have been quicker
}

// findOpen gives somebody whose replies are private their own night before the one that everybody sees.
func findOpen(tx playdb.Tx, blank playdb.Night, person string) (string, error) {
	if blank.IsForcedPrivate {
		if id, err := tx.PrivateNightIn(blank.Channel, person); !errors.Is(err, store.ErrNotFound) {
			return id, err
		}
	}
	return tx.OpenNightIn(blank.Group, blank.Channel)
}
