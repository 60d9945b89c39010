package daily

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store"
)

// EveningPost warns those who have asked for pings that their streak ends at midnight.
const EveningPost store.PostKind = "evening"

const (
	pingsRoute  = "daily_pings"
	eveningHour = 20
	// mostPinged is as many as the morning post has room for.
	mostPinged = 40
)

func pingsButton(v *locale.Voice) chat.Button {
	return chat.Button{Control: chat.NewControl(pingsRoute), Label: v.Say("daily.pings.button"), Emoji: "🔔"}
}

func (s *Service) togglePings(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	var isOn bool
	err := s.asPerson(ctx, r, func(tx groupdb.Tx, isFirst bool) error {
		pinged, err := tx.Pinged(r.Group)
		isOn = slices.Contains(pinged, r.Person.ID)
		if err != nil || !isFirst {
			return err
		} else if !isOn && len(pinged) >= mostPinged {
			return chat.Refuse("daily.pings.full", "most", mostPinged)
		}
		isOn = !isOn
		return tx.SetPinged(r.Group, r.Person.ID, isOn)
	})
	if isOn {
		return chat.Private(r.Say("daily.pings.on", "hour", eveningHour)), err
	}
	return chat.Private(r.Say("daily.pings.off")), err
}

// ping puts a line of mentions above a message, with the words of a key.
func ping(v *locale.Voice, m *chat.Message, key string, people []string, args ...any) {
	for _, id := range people[:min(len(people), mostPinged)] {
		m.Pings = append(m.Pings, chat.Person{ID: id})
	}
	if m.Pings != nil {
		m.Text = chat.Paragraphs(v.Say(key, append(args, "names", chat.Mentions(m.Pings))...), m.Text)
	}
}

// WriteEvening is the outbox.Author of an EveningPost, whose Number is its day.
func (s *Service) WriteEvening(ctx context.Context, post store.Post) (draft outbox.Draft, err error) {
	group := post.Subject.ID()
	err = s.Store.Read(ctx, func(tx groupdb.Tx) error {
		row, err := tx.Settings(group)
		calendar := Calendar{Zone: s.Settings.InForce(row).Zone, Now: s.Now}
		if err != nil || int(calendar.today()) != post.Number || row.Post.Channel != post.Channel || s.mayHaveLanded(post) {
			return cmp.Or(err, outbox.ErrObsolete)
		}
		people, err := s.atRisk(tx, group, calendar.today())
		if err != nil || people == nil {
			return cmp.Or(err, outbox.ErrObsolete)
		}
		v := s.Catalogue.In(locale.Language(post.Language))
		toggle := pingsButton(v)
		toggle.Label = v.Say("daily.pings.switch") // those whom it pings have them on already
		draft.Message.Rows = append(s.Games.Buttons(v, chat.To(openRoute)), chat.Buttons(toggle))
		ping(v, &draft.Message, "daily.pings.evening", people, "when", chat.Countdown(calendar.nextPuzzle()))
		return nil
	})
	return draft, err
}

// atRisk lists those who want pings, have a streak, and have not solved a puzzle today.
func (s *Service) atRisk(tx groupdb.Tx, group string, today groupdb.Day) (people []string, err error) {
	pinged, err := tx.Pinged(group)
	for _, person := range pinged {
		streak, unread := s.StreakOf(tx, person)
		solved, unlisted := tx.SolvedDays(person)
		err = errors.Join(err, unread, unlisted)
		if streak.Current > 0 && !slices.Contains(solved, today) {
			people = append(people, person)
		}
	}
	return people, err
}
