package board

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/table"
)

// postsAtOnce keeps a turn's posts within the transport's pace.
const postsAtOnce = 16

// PostDue posts, by the channel's route, the fresh boards and reminders that no press has brought about.
func (s *Service) PostDue(ctx context.Context) error {
	// A post that has begun is seen through and noted, even if the bot is stopping.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), table.PostLease/2)
	defer cancel()
	ids, err := s.Tables.DuePosts(ctx, postsAtOnce)
	var posting sync.WaitGroup
	for _, id := range ids {
		posting.Go(func() { chat.Guard(s.Log, "post", func() { s.reportPost(id, s.postFor(ctx, id)) }) })
	}
	posting.Wait()
	return err
}

func (s *Service) postFor(ctx context.Context, id string) error {
	post, err := s.Tables.ClaimPost(ctx, id)
	if err != nil || post.Table == nil {
		return err
	}
	if post.IsReminder {
		err = s.remind(ctx, post)
	} else {
		var landed chat.Address
		board := s.fresh(post.Outcome, post.Edition)
		defer func() { board.After(ctx, landed) }()
		landed, err = s.send(ctx, post, board.Message)
	}
	if errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrRejected) {
		return s.Tables.PostRefused(ctx, id)
	}
	return err
}

func (s *Service) remind(ctx context.Context, post table.Post) error {
	people, deadline := pingsOf(post.Outcome), s.Tables.Deadline(post.Table)
	if len(people) > 0 && post.Due.After(s.Tables.Now()) {
		mentions := make([]string, len(people))
		for i, person := range people {
			mentions[i] = chat.Mention(person)
		}
		b := s.public(post.Table, 0)
		text := chat.Lines(b.heading(b.match().Stage(b.v)), b.v.Say("relaxed.reminder", "names", strings.Join(mentions, " "), "when", chat.Countdown(deadline)))
		rows := []chat.Row{chat.Buttons(chat.Primary(b.button(verbLower, "relaxed.button.show")), b.pingsButton())}
		if _, err := s.send(ctx, post, chat.Message{Text: text, Rows: rows, Pings: people}); err != nil {
			return err
		}
	}
	return s.Tables.Reminded(ctx, post.ID, post.Round())
}

// send uses the same key on each try of a post, so that one whose response was lost does not appear twice.
func (s *Service) send(ctx context.Context, post table.Post, message chat.Message) (landed chat.Address, err error) {
	key := fmt.Sprintf("%s/%d/%t", post.Subject(), post.Round(), post.IsReminder)
	err = chat.Deliver(message, "", s.Log, func(next chat.Message) error {
		at, err := s.Poster.Post(ctx, post.In, key, next)
		if err == nil {
			landed = at
		}
		return err
	})
	return landed, err
}
