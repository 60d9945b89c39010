package study

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	puzzlesOption, testOption = "puzzles", "test"
	dueOption, daysOption     = "due", "days"
	minutesOption             = "minutes"
)

// doubtRoute takes the answer to a doubt about a title. The message carries the list that was typed.
const doubtRoute = "study_doubt"

type doubtControl struct {
	Timing  timing
	Minutes int
	Answers string
}

// Command returns /study.
func (s *Service) Command() chat.Command {
	return chat.Command{Name: "study", Handle: s.study, Private: namesSecrets, Options: []chat.Option{
		{Name: puzzlesOption, About: "study.about.puzzles", Suggest: s.completeList},
		{Name: dueOption, About: "study.about.due"},
		{Name: daysOption, About: "study.about.days"},
		{Name: minutesOption, About: "study.about.minutes"},
		{Name: testOption, About: "study.about.test", Suggest: completeTest},
	}}
}

// namesSecrets is true of a command that lists a mock test's puzzles, which anybody could read under a public answer.
func namesSecrets(r *chat.Request) bool {
	return r.Options[minutesOption] != "" && r.Options[puzzlesOption] != ""
}

func (s *Service) study(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	asked, err := s.readOptions(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := s.grant(ctx, r, asked)
	if asked.Due.Location() == time.UTC && !asked.Due.IsZero() { // few groups live by that clock
		reply.Notice = r.Say("night.at.zone", "zone", chat.Code(time.UTC.String()))
	}
	return reply, err
}

func (s *Service) grant(ctx context.Context, r *chat.Request, asked wish) (chat.Reply, error) {
	switch {
	case asked.Test != "":
		return s.open(ctx, r, asked)
	case pieces(r.Options[puzzlesOption]) == nil:
		return s.bringDown(ctx, r, asked, forNewest)
	}
	reply, err := s.openListed(ctx, r, asked, r.Options[puzzlesOption], "")
	if namesSecrets(r) && !reply.Message.Private {
		reply.Leaves = &chat.Message{Text: r.Say("study.opened")}
	}
	return reply, err
}

// Show answers as /study does without options.
func (s *Service) Show(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return s.bringDown(ctx, r, wish{}, forNewest)
}

// readOptions reads all but the list of problems.
func (s *Service) readOptions(ctx context.Context, r *chat.Request) (asked wish, err error) {
	for _, pair := range [][2]string{{dueOption, daysOption}, {testOption, puzzlesOption}} {
		if r.Options[pair[0]] != "" && r.Options[pair[1]] != "" {
			return wish{}, chat.Refuse("study.not_both", "one", r.Say("option."+pair[0]), "other", r.Say("option."+pair[1]))
		}
	}
	asked.Days, err = readNumber(r, daysOption, 1, mostDays)
	if err == nil {
		asked.Minutes, err = readNumber(r, minutesOption, fewestMinutes, mostMinutes)
	}
	if err == nil && r.Options[testOption] != "" {
		err = asked.takeTest(r.Voice, s.Puzzles, r.Options[testOption])
	}
	if err != nil || r.Options[dueOption] == "" {
		return asked, err
	}
	err = s.read(ctx, func(tx rows) error {
		settings, err := s.SettingsOf(tx.Tx, r.Group)
		if err != nil {
			return err
		}
		start := s.Now()
		current, err := tx.openSetIn(placeOf(r))
		if isNewSet := r.Options[puzzlesOption] != "" || asked.Test != ""; err == nil && isNewSet {
			start = later(start, current.endsAt)
		} else if store.UnlessMissing(err) != nil {
			return err
		}
		asked.Due, err = readDue(r.Voice, r.Options[dueOption], start.In(settings.Zone))
		return err
	})
	return asked, err
}

// openListed opens a set of typed problems, once it has asked about each title that may be a slip.
func (s *Service) openListed(
	ctx context.Context, r *chat.Request, asked wish, list, answers string,
) (chat.Reply, error) {
	left, err := asked.takeProblems(r.Voice, s.Puzzles, list, answers)
	if err != nil {
		return chat.Reply{}, err
	} else if left == nil {
		return s.open(ctx, r, asked)
	}
	answer := func(given, label string) chat.Button {
		control := chat.ControlOf(doubtRoute, doubtControl{asked.timing(), asked.Minutes, answers + given})
		return chat.Button{Control: control, Label: label, Primary: given == meansOurs}
	}
	question := r.Say("study.doubt", "typed", quote(left.typed), "puzzle", left.near.Link(r.Voice))
	return chat.Private(chat.Paragraphs(question, chat.Carry(chat.Literal(list))), chat.Buttons(
		answer(meansOurs, puzzle.Title(r.Voice, left.near.Name)), answer(meansTyped, r.Say("study.button.as_typed")))), nil
}

func (s *Service) onDoubt(ctx context.Context, r *chat.Request, c doubtControl) (chat.Reply, error) {
	asked, err := wishOf(c.Timing, c.Minutes)
	if err != nil || r.Carried() == nil {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	return inPlaceOfPrivate(r)(s.openListed(ctx, r, asked, r.Carried()[0], c.Answers))
}

// inPlaceOfPrivate returns what makes an answer take the place of the private message that was pressed.
func inPlaceOfPrivate(r *chat.Request) func(chat.Reply, error) (chat.Reply, error) {
	return func(reply chat.Reply, err error) (chat.Reply, error) {
		if reply.Message.Private {
			reply.Update = true
		} else {
			reply.Leaves = &chat.Message{Text: r.Say("study.opened")}
		}
		return reply, err
	}
}

// completeList completes the last of several problems, and leaves the others as they were typed.
func (s *Service) completeList(_ context.Context, r *chat.Request) (reply chat.Reply, err error) {
	typed := r.Options[puzzlesOption]
	last := strings.LastIndex(typed, ",") + 1
	before := pieces(typed[:last])
	for _, p := range s.Puzzles.Matching(r.Voice, strings.TrimSpace(typed[last:])) {
		title := puzzle.Title(r.Voice, p.Name)
		list := strings.Join(append(before, title), ", ")
		if !slices.Contains(before, title) && chat.Length(list) <= chat.MaxChoice && len(reply.Choices) < chat.MostChoices {
			reply.Choices = append(reply.Choices, chat.Choice{Label: list, Value: list})
		}
	}
	return reply, nil
}

func completeTest(_ context.Context, r *chat.Request) (reply chat.Reply, err error) {
	for _, test := range testsMatching(r.Voice, r.Options[testOption]) {
		reply.Choices = append(reply.Choices, chat.Choice{Label: test.Title(r.Voice), Value: test.Key()})
	}
	return reply, nil
}
