package study

import (
	"cmp"
	"context"
	"errors"
	"hash/crc32"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/store"
)

// The posts that ping some of a set's members. A large group gets several of each.
const (
	// OpenedPost tells that the set has opened.
	OpenedPost store.PostKind = "study_opened"
	// ReminderPost is for those who are not done.
	ReminderPost store.PostKind = "study"
)

// pingedAtOnce is the usual size of a part, and half of what a message has room for.
const pingedAtOnce, mostParts = 40, mostMembers / 40

// pingNumber differs between deadlines, so that one which is moved gets a reminder of its own.
func (s *set) pingNumber(kind store.PostKind, part int) int {
	if kind == OpenedPost {
		return part
	}
	return int(s.plannedEnd().Unix()/3600)*mostParts + part
}

func (s *Service) owePings(tx rows, due *set, kind store.PostKind, at time.Time) error {
	members, err := tx.members(due)
	invited, unread := tx.toInvite(due)
	if err := cmp.Or(err, unread); err != nil || !due.canPost {
		return err
	}
	parts := min((len(members)+len(invited)+pingedAtOnce-1)/pingedAtOnce, mostParts)
	for part := 0; err == nil && part < parts; part++ {
		_, err = tx.OwePost(store.Post{
			Kind: kind, Subject: due.repaint().Subject, Number: due.pingNumber(kind, part),
			Edition: parts, Language: due.language, Channel: due.channel, IsSlow: true,
		}, at)
	}
	return err
}

// remind owes a set's reminders, unless an outage has brought them into the night.
func (s *Service) remind(tx rows, g *group, due *set) error {
	now := s.Now()
	awake := g.awakeFrom(now)
	due.dueAt = due.endsAt
	if awake.After(now) && awake.Before(due.endsAt) {
		due.dueAt = awake
	} else if !awake.After(now) {
		return errors.Join(s.owePings(tx, due, ReminderPost, now), tx.saveSet(due))
	}
	return tx.saveSet(due)
}

func (s *Service) writePings(ctx context.Context, post store.Post) (draft outbox.Draft, err error) {
	err = s.read(ctx, func(tx rows) error {
		due, err := tx.set(post.Subject.ID())
		if err != nil {
			return err
		}
		part := post.Number % mostParts
		isInPart := func(person string) bool { return partOf(person, max(post.Edition, 1)) == part }
		b := board{set: due, v: s.Catalogue.In(locale.Language(post.Language))}
		buttons := []chat.Button{chat.Primary(b.button(verbShow)), b.button(verbPings)}
		var members, invited []chat.Person
		if post.Kind == OpenedPost {
			members, invited, err = s.toGreet(tx, due, isInPart)
			draft.Message.Text = greeting(b.v, members, invited)
		} else {
			members, err = s.toRemind(tx, due, isInPart)
			draft.Message.Text = b.v.Say("study.reminder", "names", chat.Mentions(members), "when", chat.Countdown(due.endsAt))
		}
		if invited != nil {
			buttons[0] = chat.Primary(b.button(verbJoin))
			buttons[0].Control = b.control(verbJoin, fromPing)
		}
		draft.Message.Pings = slices.Concat(members, invited)
		draft.Message.Rows = []chat.Row{chat.Buttons(buttons...)}
		isWanted := draft.Message.Pings != nil && due.endsAt.After(s.Now()) && due.pingNumber(post.Kind, part) == post.Number
		if err == nil && !isWanted {
			return outbox.ErrObsolete
		}
		return err
	})
	return draft, err
}

func greeting(v *locale.Voice, members, invited []chat.Person) string {
	var lines []string
	if len(members) > 0 {
		lines = append(lines, v.Say("study.greeting", "names", chat.Mentions(members)))
	}
	if len(invited) > 0 {
		lines = append(lines, v.Say("study.invitation", "names", chat.Mentions(invited)))
	}
	return chat.Lines(lines...)
}

// toGreet lists whom a set's opening pings: its members, and those who are asked whether they want to stay.
func (s *Service) toGreet(
	tx rows, opened *set, isInPart func(string) bool,
) (members, invited []chat.Person, err error) {
	lines, err := tx.members(opened)
	earlier, unread := tx.toInvite(opened)
	members, unpinged := s.wantingPings(tx, lines, isInPart)
	invited, uninvited := s.wantingPings(tx, earlier, isInPart)
	return members, invited, errors.Join(err, unread, unpinged, uninvited)
}

// toRemind lists those who can still do something.
func (s *Service) toRemind(tx rows, due *set, isInPart func(string) bool) ([]chat.Person, error) {
	members, err := tx.members(due)
	if err != nil {
		return nil, err
	}
	members = slices.DeleteFunc(members, func(m *member) bool {
		return due.hasFinished(m) || !m.beganAt.IsZero() || m.isExcused
	})
	return s.wantingPings(tx, members, isInPart)
}

func (s *Service) wantingPings(
	tx rows, members []*member, isInPart func(string) bool,
) (people []chat.Person, err error) {
	for _, m := range members {
		if !isInPart(m.id) {
			continue
		}
		isMuted, err := s.IsMuted(tx.Tx, m.id)
		if err != nil {
			return nil, err
		} else if !isMuted {
			people = append(people, chat.Person{ID: m.id, Name: m.name})
		}
	}
	return people, nil
}

// partOf goes by a person's id alone, so that nobody changes parts when another member leaves.
func partOf(person string, parts int) int { return int(crc32.ChecksumIEEE([]byte(person))>>8) % parts }
