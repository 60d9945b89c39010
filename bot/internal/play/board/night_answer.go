package board

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store"
)

// repostMargin is how long before its token expires the public message is posted anew,
// where that token is its only address.
// The old one can then still be shrunk to a line.
const repostMargin = 5 * time.Minute

// answerNight shows one of a night's messages. The others that are behind are painted after it.
func (s *Service) answerNight(
	ctx context.Context, r *chat.Request, pressed nightOutcome,
) (reply chat.Reply, err error) {
	switch pressed.Refusal { // a table's words for these point to /play
	case rules.Bystander, rules.Out:
		pressed.Notice = r.Say("night.no_seat")
	case rules.Over, rules.Gone:
		pressed.Notice = r.Say("night.game_over")
	}
	switch {
	case pressed.On.IsOwn, pressed.WantsOwn:
		reply, err = s.answerOwn(ctx, r, pressed)
	case pressed.On.IsAside():
		reply, err = s.answerQuestion(ctx, r, pressed)
	default:
		reply, err = s.answerPublic(ctx, r, pressed)
	}
	reply.Refresh = pressed.Behind
	return reply, err
}

func (s *Service) lookAtNight(ctx context.Context, r *chat.Request, id, person string) (night.Snapshot, error) {
	snapshot, err := s.Nights.Look(ctx, id, person)
	if err == nil && snapshot.Group != r.Group {
		return night.Snapshot{}, store.ErrNotFound
	}
	return snapshot, err
}

func (s *Service) answerPublic(ctx context.Context, r *chat.Request, pressed nightOutcome) (chat.Reply, error) {
	snapshot, err := s.lookAtNight(ctx, r, pressed.Night, "")
	if err != nil {
		return chat.Reply{}, err
	}
	isCurrent := snapshot.Public.BehindSince.IsZero() && snapshot.Public.IsReachable(s.Tables.Now()) &&
		pressed.On.Number >= snapshot.Public.Edition
	return live.Press{
		On: pressed.On, Newest: snapshot.Public, Notice: pressed.Notice,
		IsBehind: !isCurrent || pressed.Notice == "" || len(pressed.Behind) > 0,
		Show:     func() chat.Reply { return s.showPublic(snapshot, pressed.On.Number) },
		Moved:    s.publicNightView(snapshot, pressed.On.Number).movedNotice,
	}.Answer(), nil
}

func (s *Service) showPublic(snapshot night.Snapshot, edition int) chat.Reply {
	message := s.publicNightView(snapshot, edition).public()
	return chat.Reply{Message: message, After: s.Repainter.Track(live.Posting{
		MessageKey: store.MessageKey{Subject: playdb.NightSubject(snapshot.ID), Edition: edition},
		Language:   snapshot.Language, Version: snapshot.Version})}
}

func (s *Service) answerQuestion(ctx context.Context, r *chat.Request, pressed nightOutcome) (chat.Reply, error) {
	snapshot, err := s.lookAtNight(ctx, r, pressed.Night, r.Person.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Text: cmp.Or(pressed.Notice, r.Say("table.noted"))}
	if reply, isPosted := s.repostAfter(ctx, r, snapshot, pressed, message); isPosted {
		return reply, nil
	}
	return chat.Reply{Update: true, Message: message}, nil
}

// answerOwn shows the presser's private board, in place of the private message that was pressed, if it was one.
func (s *Service) answerOwn(ctx context.Context, r *chat.Request, pressed nightOutcome) (chat.Reply, error) {
	snapshot, err := s.lookAtNight(ctx, r, pressed.Night, r.Person.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	own := pressed.On
	if !own.IsOwn {
		own = live.Edition{Number: snapshot.Own.Edition + 1, IsOwn: true}
	}
	b := s.nightView(snapshot, r.Voice, own)
	if snapshot.Phase == night.SigningUp {
		return chat.Private(b.refusal(night.NotStarted)), nil
	} else if snapshot.Viewer == night.Nobody {
		return chat.Private(b.refusal(night.NotIn)), nil
	}
	message := b.own()
	message.Text = chat.Paragraphs(message.Text, pressed.Notice)
	if pressed.On.IsOwn {
		if reply, isPosted := s.repostAfter(ctx, r, snapshot, pressed, message); isPosted {
			return reply, nil
		}
	}
	return chat.Reply{
		Message: message, Update: pressed.On.IsPrivate(),
		IfLost: s.Repainter.Watch(playdb.NightSubject(snapshot.ID), r.Person.ID),
		After: s.Repainter.Track(live.Posting{
			Language: string(r.Language), Version: snapshot.Players[snapshot.Viewer].Version,
			MessageKey: store.MessageKey{
				Subject: playdb.PlayerSubject(snapshot.ID, snapshot.Viewer), Viewer: r.Person.ID, Edition: own.Number,
			},
		}),
	}, nil
}

// repostAfter lets a press on a private board post the night's public message anew, if its token is about to expire.
// In a group DM the bot cannot post by itself, and players at several tables may never press the public message.
func (s *Service) repostAfter(
	ctx context.Context, r *chat.Request, snapshot night.Snapshot, pressed nightOutcome, leaves chat.Message,
) (reply chat.Reply, isPosted bool) {
	if len(pressed.Behind) > 0 {
		reply, isPosted = s.repostIfExpiring(ctx, r, snapshot)
	}
	reply.Leaves = &leaves
	return reply, isPosted
}

// repostIfExpiring posts the public message anew if it cannot be edited for much longer,
// unless another press is doing so.
func (s *Service) repostIfExpiring(
	ctx context.Context, r *chat.Request, snapshot night.Snapshot,
) (reply chat.Reply, isPosted bool) {
	if snapshot.Public.IsReachable(s.Tables.Now().Add(repostMargin)) || !canPost(r, snapshot) {
		return chat.Reply{}, false
	}
	post, err := s.Nights.ClaimReplacement(ctx, snapshot.ID, snapshot.Public)
	var draft outbox.Draft
	if err == nil && post != nil {
		draft, err = s.writeNight(ctx, *post)
	}
	if err != nil && !errors.Is(err, outbox.ErrObsolete) { // the press itself has counted, and a later one tries again
		s.Log.Warn("a night's message was not posted anew", "night", snapshot.ID, "error", err)
	}
	if err != nil || post == nil {
		return chat.Reply{}, false
	}
	return s.Outbox.Answer(*post, draft), true
}
