package board

import (
	"cmp"
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/store"
)

// Authors returns what writes each kind of post that tables and nights owe.
func (s *Service) Authors() map[store.PostKind]outbox.Author {
	return map[store.PostKind]outbox.Author{
		table.RoundPost:       s.tableAuthor(s.writeRound),
		table.ReminderPost:    s.tableAuthor(s.writeReminder),
		table.ReplacementPost: s.tableAuthor(s.writeReplacement),
		night.ReplacementPost: s.writeNight,
		night.WarningPost:     s.writeWarning,
		night.StartPost:       s.writeStart,
	}
}

func (s *Service) tableAuthor(write func(table.Outcome, store.Post) (outbox.Draft, error)) outbox.Author {
	return func(ctx context.Context, post store.Post) (outbox.Draft, error) {
		out, err := s.Tables.LookForPost(ctx, post.Subject.ID())
		if err != nil {
			return outbox.Draft{}, err
		}
		draft, err := write(out, post)
		draft.Forbidden = s.Tables.Forbidden(out.ID)
		return draft, err
	}
}

// asShown is a table as it will be once its round's board has landed, with its clock running.
func (s *Service) asShown(t *table.Table) *table.Table {
	shown := *t
	shown.Show(t.Round(), s.Tables.Now())
	return &shown
}

func (s *Service) writeRound(out table.Outcome, post store.Post) (outbox.Draft, error) {
	if !out.AwaitsBoard || out.Round() != post.Number {
		return outbox.Draft{}, outbox.ErrObsolete
	}
	return s.roundDraft(out, post.Edition), nil
}

// roundDraft is the board that opens a relaxed table's round, or gives its result.
func (s *Service) roundDraft(out table.Outcome, edition int) outbox.Draft {
	b := s.public(s.asShown(out.Table), edition)
	b.pings = pingsOf(out)
	reply := s.tracked(out, b, everybody, s.render(b))
	reply.Message.Pings = b.pings
	reply.Refresh = out.Behind
	return outbox.Draft{Reply: reply, Landed: s.Tables.Shown(out.ID, out.Round())}
}

func (s *Service) writeReminder(out table.Outcome, post store.Post) (outbox.Draft, error) {
	people := pingsOf(out)
	if len(people) == 0 || max(out.Round(), 1) != max(post.Number, 1) || !out.Due.After(s.Tables.Now()) {
		return outbox.Draft{}, outbox.ErrObsolete
	}
	b := s.public(out.Table, 0)
	reminder := b.v.Say("relaxed.reminder", "names", chat.Mentions(people), "when", chat.Countdown(out.Due))
	return outbox.Draft{Reply: chat.Reply{Message: chat.Message{
		Text:  chat.Lines(b.heading(b.match().Stage(b.v)), reminder),
		Rows:  []chat.Row{chat.Buttons(chat.Primary(b.button(verbLower, "relaxed.button.show")), b.pingsButton())},
		Pings: people,
	}}}, nil
}

func (s *Service) writeReplacement(out table.Outcome, post store.Post) (outbox.Draft, error) {
	if !out.IsOpen() || out.AwaitsBoard || newest(out, everybody).Edition > post.Number {
		return outbox.Draft{}, outbox.ErrObsolete
	}
	return outbox.Draft{Reply: s.show(out, post.Edition)}, nil
}

func (s *Service) writeNight(ctx context.Context, post store.Post) (outbox.Draft, error) {
	snapshot, err := s.Nights.Look(ctx, post.Subject.ID(), "")
	if err != nil || snapshot.Public.Edition > post.Number {
		return outbox.Draft{}, cmp.Or(err, outbox.ErrObsolete)
	}
	return outbox.Draft{Reply: s.showPublic(snapshot, post.Edition)}, nil
}

func (s *Service) writeStart(ctx context.Context, post store.Post) (outbox.Draft, error) {
	snapshot, err := s.Nights.Look(ctx, post.Subject.ID(), "")
	if err != nil || !snapshot.IsOpen() {
		return outbox.Draft{}, cmp.Or(err, outbox.ErrObsolete)
	}
	reply := s.showPublic(snapshot, post.Edition)
	s.pingPlayers(&reply.Message, snapshot.Night)
	return outbox.Draft{Reply: reply}, nil
}

func (s *Service) writeWarning(ctx context.Context, post store.Post) (draft outbox.Draft, err error) {
	snapshot, err := s.Nights.Look(ctx, post.Subject.ID(), "")
	if err != nil || snapshot.Phase != night.SigningUp || snapshot.WarningNumber() != post.Number ||
		snapshot.IsOverdue(s.Tables.Now()) {
		return outbox.Draft{}, cmp.Or(err, outbox.ErrObsolete)
	}
	for _, p := range snapshot.Players {
		draft.Message.Pings = append(draft.Message.Pings, chat.Person{ID: p.ID, Name: p.Name})
	}
	b := s.publicNightView(snapshot, 0)
	draft.Message.Text = b.v.Say("night.at.soon",
		"names", chat.Mentions(draft.Message.Pings), "when", chat.Countdown(snapshot.StartsAt))
	draft.Message.Rows = []chat.Row{chat.Buttons(b.lowerButton())}
	return draft, nil
}

// announce answers with the round's board at the bottom of the chat, and shrinks the one that was pressed.
func (p tablePress) announce(out table.Outcome, notice string) chat.Reply {
	post := *out.Announces
	asksForBoard := p.r.Kind == chat.Typed || p.c.Verb == verbLower
	if p.r.IsForcedPrivate && !out.IsForcedPrivate && !asksForBoard { // the other players would not see this person's
		out.Announces = nil
		return p.answerOnBoard(out, notice).Then(func(ctx context.Context, _ chat.Address) { p.Outbox.GiveUp(ctx, post) })
	}
	reply := p.Outbox.Answer(post, p.roundDraft(out, out.Version))
	reply.Notice = notice
	switch {
	case p.c.Edition.IsOwn:
		reply.Leaves = new(
			p.renderOwn(tableView{Table: p.asShown(out.Table), v: p.r.Voice, edition: p.c.Edition}, p.r.Person.ID))
	case !p.c.Edition.IsAside():
		reply.Leaves = new(p.public(out.Table, p.c.Edition.Number).movedNotice())
	case !asksForBoard: // a private question, which has had its answer
		reply.Leaves = &chat.Message{Text: cmp.Or(notice, p.r.Say("table.noted"))}
		reply.Notice = ""
	}
	return reply
}
