package study

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const puzzlesOption, daysOption, minutesOption = "puzzles", "days", "minutes"

// terms are what a new set is asked to be.
type terms struct {
	puzzles       []string
	days, minutes int
}

// Command returns /study.
func (s *Service) Command() chat.Command {
	return chat.Command{Name: "study", Handle: s.study, Private: namesSecrets, Options: []chat.Option{
		{Name: puzzlesOption, About: "study.about.puzzles", Suggest: s.suggest},
		{Name: daysOption, About: "study.about.days"},
		{Name: minutesOption, About: "study.about.minutes"},
	}}
}

// namesSecrets is true of a command that opens a mock test. Anybody can read the options under a public answer.
func namesSecrets(r *chat.Request) bool {
	return r.Options[minutesOption] != "" && r.Options[puzzlesOption] != ""
}

func (s *Service) study(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	asked, err := s.readTerms(r.Voice, typedTerms{r.Options[puzzlesOption], r.Options[daysOption], r.Options[minutesOption]})
	if err != nil {
		return chat.Reply{}, err
	} else if asked.puzzles != nil {
		reply, err := s.open(ctx, r, asked)
		if namesSecrets(r) && !reply.Message.Private {
			reply.Leaves = &chat.Message{Text: r.Say("study.opened")}
		}
		return reply, err
	}
	return s.bringDown(ctx, r, asked, false)
}

// Show answers as /study does without options.
func (s *Service) Show(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return s.bringDown(ctx, r, terms{days: usualDays}, false)
}

type typedTerms struct{ puzzles, days, minutes string }

func (s *Service) readTerms(v *locale.Voice, given typedTerms) (asked terms, err error) {
	number := func(option, typed string, otherwise, least, most int) (int, error) {
		typed = strings.TrimSpace(typed)
		value, err := strconv.Atoi(typed)
		if typed == "" {
			return otherwise, nil
		} else if err != nil || value < least || value > most {
			return 0, chat.Refuse("study.bad_number", "option", v.Say("option."+option), "least", least, "most", most)
		}
		return value, nil
	}
	asked.days, err = number(daysOption, given.days, usualDays, 1, mostDays)
	if err != nil {
		return terms{}, err
	}
	asked.minutes, err = number(minutesOption, given.minutes, 0, fewestMinutes, mostMinutes)
	if err != nil {
		return terms{}, err
	}
	games, err := s.Games.AllTyped(v, given.puzzles)
	if len(games) > mostPuzzles {
		return terms{}, chat.Refuse("study.too_many", "most", mostPuzzles)
	} else if len(games) > 0 {
		asked.puzzles = games.Names()
	}
	return asked, err
}

// suggest completes the last of several names.
func (s *Service) suggest(_ context.Context, r *chat.Request) (reply chat.Reply, err error) {
	typed := r.Options[puzzlesOption]
	last := strings.LastIndex(typed, ",") + 1
	before, _ := s.Games.AllTyped(r.Voice, typed[:last])
	for _, choice := range s.Games.Matching(r.Voice, strings.TrimSpace(typed[last:])).Choices(r.Voice) {
		label := strings.Join(append(before.Names(), choice.Label), ", ")
		isNew := !slices.Contains(before.Names(), choice.Value)
		if isNew && chat.Length(label) <= chat.MaxChoice && len(reply.Choices) < chat.MostChoices {
			value := strings.Join(append(before.Names(), choice.Value), ", ")
			reply.Choices = append(reply.Choices, chat.Choice{Label: label, Value: value})
		}
	}
	return reply, nil
}

// open opens a set under the request's id, so that a repeat opens no second one.
func (s *Service) open(ctx context.Context, r *chat.Request, asked terms) (chat.Reply, error) {
	group, err := s.GroupOf(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	var current *set
	var behind []repaint.Request
	err = s.writeAs(ctx, r, func(tx rows, _ bool) (err error) {
		_, behind, err = s.settled(tx, r)
		if err != nil {
			return err
		}
		now := s.Now()
		opened := &set{
			id: r.ID, group: r.Group, channel: r.Channel, language: string(cmp.Or(group.Language, r.Language)),
			host: r.Person.ID, puzzles: asked.puzzles, minutes: asked.minutes, openedAt: now, canPost: r.CanPost,
		}
		opened.endAt(group.EndOfDay(now, asked.days), now)
		if err := tx.addSet(opened); err != nil {
			return err
		}
		current, err = tx.openSetIn(r.Group, r.Channel)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	} else if current.id != r.ID {
		return chat.Private(r.Say("study.exists"), chat.Buttons(board{set: current, v: r.Voice}.button(verbShow))), nil
	}
	return s.post(ctx, r, current, behind)
}

// settled lists a channel's sets, the newest last, once any deadline that has passed is applied.
func (s *Service) settled(tx rows, r *chat.Request) (sets []*set, behind []repaint.Request, err error) {
	sets, err = tx.setsIn(r.Group, r.Channel)
	slices.SortFunc(sets, func(a, b *set) int {
		return cmp.Or(store.Bit(a.isOpen())-store.Bit(b.isOpen()), a.openedAt.Compare(b.openedAt))
	})
	if err != nil || len(sets) == 0 {
		return nil, nil, err
	}
	newest := sets[len(sets)-1]
	return sets, []repaint.Request{newest.repaint()}, s.endIfDue(tx, newest)
}

// bringDown posts the channel's set anew. With none open it offers the picker, which may start from a suggestion.
// Results that their board could not come to show are posted first, as where the bot cannot edit it.
func (s *Service) bringDown(ctx context.Context, r *chat.Request, asked terms, isNext bool) (chat.Reply, error) {
	group, err := s.GroupOf(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	var newest *set
	var behind []repaint.Request
	isShown := false
	err = s.writeAs(ctx, r, func(tx rows, isRepeat bool) error {
		sets, changed, err := s.settled(tx, r)
		newest, behind, isShown = nil, changed, false
		if err != nil || sets == nil {
			return err
		}
		newest = sets[len(sets)-1]
		isShown, err = s.wantsBoard(tx, r, newest, isNext)
		if err != nil || !isShown || isRepeat {
			return err
		}
		if err := s.amend(r, newest, group, asked); err != nil {
			return err
		}
		newest.version, newest.canPost = newest.version+1, r.CanPost
		return tx.saveChange(newest, s.Now())
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case isShown:
		return s.post(ctx, r, newest, behind)
	case isNext && newest != nil:
		asked.minutes = newest.minutes
	}
	reply, err := s.offerPicker(ctx, r, picker{asked, shelf.Every, 0}, isNext)
	reply.Refresh = behind
	return reply, err
}

func (s *Service) wantsBoard(tx rows, r *chat.Request, newest *set, isNext bool) (bool, error) {
	if newest.isOpen() || r.Control.Route() == boardRoute && !isNext {
		return true, nil
	} else if isNext || r.Options[daysOption]+r.Options[minutesOption] != "" {
		return false, nil
	}
	messages, err := tx.Messages(newest.repaint().Subject)
	isStale := !slices.ContainsFunc(messages, func(m store.Message) bool {
		return m.IsReachable(s.Now()) || m.TokenAt.After(newest.endsAt)
	})
	return isStale && !r.IsForcedPrivate, err
}

// amend applies the options of a bare /study to an open set.
func (s *Service) amend(r *chat.Request, current *set, group Group, asked terms) error {
	switch {
	case r.Options[minutesOption] != "":
		return chat.Refuse("study.exists")
	case r.Options[daysOption] == "":
	case !current.mayBeChangedBy(r):
		return chat.Refuse("study.not_allowed")
	default:
		current.endAt(group.EndOfDay(s.Now(), asked.days), s.Now())
	}
	return nil
}

// post answers with a new edition of a board. A copy that nobody else sees must not take the place of one that they do.
func (s *Service) post(ctx context.Context, r *chat.Request, shown *set, behind []repaint.Request) (chat.Reply, error) {
	var b board
	err := s.read(ctx, func(tx rows) (err error) {
		b, err = s.boardOf(tx, shown, shown.version)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	} else if r.IsForcedPrivate {
		b.edition = 0
		return chat.Reply{Message: b.message(), Refresh: behind}, nil
	}
	reply := s.tracked(b)
	reply.Refresh = behind
	return reply, nil
}
