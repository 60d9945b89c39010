package night

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// ReplacementPost posts a night's public message anew. Its Number is the edition that it replaces.
const ReplacementPost store.PostKind = "night"

func (n *Night) repost(replaced int) store.Post {
	return store.Post{Kind: ReplacementPost, Subject: playdb.NightSubject(n.ID), Number: replaced, Edition: n.Version + 1}
}

// takeOn gives a night a new version, which is the edition of its ReplacementPost, if add is the first to take that on.
func (s *Service) takeOn(
	tx playdb.Tx, id string, public store.Message, add func(store.Post, time.Time) (bool, error),
) (*store.Post, error) {
	n, err := load(tx, id)
	if err != nil {
		return nil, err
	}
	post := n.repost(public.Edition)
	post.Channel = public.ChannelID
	isFirst, err := add(post, s.Tables.Now())
	if err != nil || !isFirst {
		return nil, err
	}
	n.Version++
	_, err = n.save(tx, s.Tables.Now())
	return &post, err
}

// ClaimReplacement is for one of many presses that find the public message out of reach. It gives the others nil.
func (s *Service) ClaimReplacement(ctx context.Context, id string, public store.Message) (post *store.Post, err error) {
	err = s.Tables.Store.Write(ctx, func(tx playdb.Tx) (err error) {
		post, err = s.takeOn(tx, id, public, tx.ClaimPost)
		return err
	})
	return post, err
}

// ReplacePublic owes a new public message, where the bot may post.
func (s *Service) ReplacePublic(tx playdb.Tx, id string, public store.Message) error {
	if public.ChannelID == "" {
		return nil
	}
	n, err := load(tx, id)
	if err != nil || n.StartEdition > public.Edition { // its StartPost is the new message
		return err
	}
	_, err = s.takeOn(tx, id, public, tx.OwePost)
	return err
}

// ReplacePrivate deals with a private board that has expired before it could show a round. Only a press opens
// another, so the public message comes down to offer one, unless it has been in use since. The round waits for that.
func (s *Service) ReplacePrivate(tx playdb.Tx, id string, private store.Message) ([]repaint.Request, error) {
	public, err := newest(tx, playdb.NightSubject(id))
	if err != nil || public.TokenAt.After(private.TokenAt.Add(store.TokenLife)) {
		return nil, err
	}
	if err := tx.HideMessages(private.HiddenSince, `subject = $2`, string(public.Subject)); err != nil {
		return nil, err
	}
	return []repaint.Request{{Subject: playdb.NightSubject(id), Urgency: repaint.Hiding}}, s.ReplacePublic(tx, id, public)
}
