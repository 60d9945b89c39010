package study

import (
	"context"
	"hash/crc32"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/store"
)

// ReminderPost pings some of those who are not done.
const ReminderPost store.PostKind = "study"

// pingedAtOnce is the usual size of a part of a reminder, and half of what a message has room for.
const pingedAtOnce, mostParts = 40, mostMembers / 40

// reminderNumber differs between deadlines, so that one which is moved gets a reminder of its own.
func (s *set) reminderNumber(part int) int { return int(s.plannedEnd().Unix()/3600)*mostParts + part }

func (s *Service) oweReminders(tx rows, due *set) error {
	count, err := tx.countMembers(due)
	parts := (count + pingedAtOnce - 1) / pingedAtOnce
	for part := 0; err == nil && due.canPost && part < parts; part++ {
		_, err = tx.OwePost(store.Post{
			Kind: ReminderPost, Subject: due.repaint().Subject, Number: due.reminderNumber(part),
			Edition: parts, Language: due.language, Channel: due.channel, IsSlow: true,
		}, s.Now())
	}
	if err != nil {
		return err
	}
	due.dueAt = due.endsAt
	return tx.saveSet(due)
}

// WriteReminder is the outbox.Author of a ReminderPost.
func (s *Service) WriteReminder(ctx context.Context, post store.Post) (draft outbox.Draft, err error) {
	err = s.read(ctx, func(tx rows) error {
		due, err := tx.set(post.Subject.ID())
		if err != nil {
			return err
		}
		part := post.Number % mostParts
		people, err := s.lagging(tx, due, part, max(post.Edition, 1))
		if err != nil {
			return err
		} else if len(people) == 0 || !due.endsAt.After(s.Now()) || due.reminderNumber(part) != post.Number {
			return outbox.ErrObsolete
		}
		b := board{set: due, v: s.Catalogue.In(locale.Language(post.Language))}
		draft.Message = chat.Message{
			Text:  b.v.Say("study.reminder", "names", chat.Mentions(people), "when", chat.Countdown(due.endsAt)),
			Rows:  []chat.Row{chat.Buttons(chat.Primary(b.button(verbShow)), b.button(verbPings))},
			Pings: people,
		}
		return nil
	})
	return draft, err
}

// lagging lists those in one part of a set's members who can still do something, and want pings.
func (s *Service) lagging(tx rows, due *set, part, parts int) (people []chat.Person, err error) {
	members, err := tx.members(due)
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		if partOf(m.id, parts) != part || due.hasFinished(m) || !m.beganAt.IsZero() {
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
