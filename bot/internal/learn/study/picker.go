package study

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
	"github.com/starshot/starshot/bot/internal/store"
)

// pickStep is what a picker's control does. Posted messages hold these values.
type pickStep string

const (
	stepShelf   pickStep = "shelf"
	stepSuggest pickStep = "suggest"
	stepOpen    pickStep = "open"
	stepPage    pickStep = "page" // the page's number follows
	// Any other step is the number of a page whose menu adds a puzzle, or takes it out.
)

// picker is a set in the making. All of it stands in its controls.
type picker struct {
	wish
	shelf string // the key of the level or technique that is shown
	page  int
}

// pickControl is the arguments of the pickRoute.
type pickControl struct {
	Timing  timing
	Minutes int
	Shelf   string
	// Numbers are the puzzles', since their names would not fit: in base 36, or with five digits or more in base 10.
	Numbers string
	Step    pickStep
}

func (k picker) control(all puzzle.List, step pickStep) chat.Control {
	var numbers []string
	for _, p := range all.Among(k.Keys) {
		numbers = append(numbers, strconv.FormatInt(int64(p.Source.Number), shortBase))
	}
	return chat.ControlOf(pickRoute, pickControl{k.timing(), k.Minutes, k.shelf, strings.Join(numbers, ","), step})
}

func (c pickControl) picker(all puzzle.List) (k picker, err error) {
	k.wish, err = wishOf(c.Timing, c.Minutes)
	k.shelf = shelf.Find(all, c.Shelf).Key
	k.page, _ = strconv.Atoi(strings.TrimLeft(string(c.Step), string(stepPage)+"-"))
	for _, digits := range strings.SplitN(c.Numbers, ",", mostProblems) {
		for _, p := range all {
			if digits == strconv.Itoa(p.Source.Number) || digits == strconv.FormatInt(int64(p.Source.Number), shortBase) {
				k.addPuzzle(p.Name)
			}
		}
	}
	return k, err
}

func (s *Service) onPicker(ctx context.Context, r *chat.Request, c pickControl) (chat.Reply, error) {
	k, err := c.picker(s.Puzzles)
	switch {
	case err != nil:
	case c.Step == stepOpen:
		return s.openPicked(ctx, r, k)
	case c.Step == stepShelf:
		k.shelf = shelf.Find(s.Puzzles, r.Value).Key
	case r.Value != "":
		err = k.toggle(s.Puzzles, r.Value)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return inPlaceOfPrivate(r)(s.offerPicker(ctx, r, k, c.Step == stepSuggest))
}

func (k *picker) toggle(all puzzle.List, name string) error {
	_, err := all.Find(name)
	switch at := slices.Index(k.Keys, name); {
	case at >= 0:
		k.Keys = slices.Delete(k.Keys, at, at+1)
	case len(k.Keys) == mostProblems:
		return chat.Refuse("study.too_many", "most", mostProblems)
	default:
		k.addPuzzle(name)
	}
	return err
}

// openPicked opens a suggestion if nothing is picked, which keeps a mock test's puzzles from its opener too.
func (s *Service) openPicked(ctx context.Context, r *chat.Request, k picker) (_ chat.Reply, err error) {
	if len(k.Keys) == 0 {
		k.Keys, err = s.suggestion(ctx, r, k.shelf)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return inPlaceOfPrivate(r)(s.open(ctx, r, k.wish))
}

func (s *Service) offerPicker(ctx context.Context, r *chat.Request, k picker, suggests bool) (_ chat.Reply, err error) {
	if suggests && k.Minutes == 0 {
		k.Keys, err = s.suggestion(ctx, r, k.shelf)
	} else if suggests {
		k.Keys = nil
	}
	var deadline time.Time
	unread := s.read(ctx, func(tx rows) error {
		g, err := s.group(tx, placeOf(r))
		if err != nil {
			return err
		}
		start := s.Now()
		newest, err := tx.newestSetIn(g.place)
		if err == nil {
			g.rhythm = cmp.Or(g.rhythm, newest.plannedEnd())
			start = later(start, newest.plannedEnd())
		}
		deadline = g.deadline(k.wish, g.rhythm, start)
		return store.UnlessMissing(err)
	})
	return k.message(r.Voice, s.Puzzles, deadline), cmp.Or(err, unread)
}

func (k picker) message(v *locale.Voice, all puzzle.List, deadline time.Time) chat.Reply {
	picked := board{set: &set{problems: k.problems}, puzzles: all, v: v}.problemList(nil)
	text := v.Say("study.pick", "most", mostProblems, "at", chat.Moment(deadline))
	suggest := chat.Button{Control: k.control(all, stepSuggest), Label: v.Say("study.button.suggest"), Emoji: "✨"}
	open := chat.Button{
		Control: k.control(all, stepOpen), Label: v.Say("study.button.open"), Primary: true, Disabled: picked == "",
	}
	buttons := chat.Buttons(suggest, open)
	if k.Minutes > 0 {
		text = chat.Lines(text, v.Say("study.pick.mock", "minutes", k.Minutes))
		unseen := k
		unseen.Keys = nil
		buttons.Buttons[0].Control = unseen.control(all, stepOpen)
		if picked == "" {
			buttons.Buttons = buttons.Buttons[:1]
		}
	}
	shelves := chat.Menu{Control: k.control(all, stepShelf), Entries: shelf.Choices(v, all, k.shelf)}
	page := shelf.PageOf(shelf.Find(all, k.shelf).Puzzles, k.page)
	turnTo := func(page int) chat.Control { return k.control(all, stepPage+pickStep(strconv.Itoa(page))) }
	choose := k.control(all, pickStep(strconv.Itoa(page.Number)))
	rows := append([]chat.Row{{Menu: &shelves}}, page.Rows(v, choose, turnTo)...)
	return chat.Private(chat.Paragraphs(text, picked), append(rows, buttons)...)
}
