package study

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
)

// suggested is how many puzzles a suggestion has.
const suggested = 3

// pickStep is what a picker's control does. Posted messages hold these values.
type pickStep string

const (
	stepShelf   pickStep = "shelf"
	stepSuggest pickStep = "suggest"
	stepOpen    pickStep = "open"
	stepPage    pickStep = "page" // the page's number follows
	// Any other step is a menu of puzzles, which adds one or takes it out.
)

// picker is a set in the making. All of it stands in its controls.
type picker struct {
	terms
	shelf string // the key of the level or technique that is shown
	page  int
}

// pickControl is the arguments of the pickRoute. It has the puzzles by number, since their names would not fit.
type pickControl struct {
	Days, Minutes, Shelf, Numbers string
	Step                          pickStep
}

func (k picker) control(all puzzle.List, step pickStep) chat.Control {
	var numbers []string
	for _, game := range all.Among(k.puzzles) {
		numbers = append(numbers, strconv.Itoa(game.Source.Number))
	}
	return chat.ControlOf(pickRoute,
		pickControl{strconv.Itoa(k.days), strconv.Itoa(k.minutes), k.shelf, strings.Join(numbers, ","), step})
}

func (s *Service) onPicker(ctx context.Context, r *chat.Request, c pickControl) (chat.Reply, error) {
	asked, err := s.readTerms(r.Voice, typedTerms{c.Numbers, c.Days, strings.TrimLeft(c.Minutes, "0")})
	if err != nil {
		return chat.Reply{}, err
	}
	k, step := picker{asked, shelf.Find(s.Games, c.Shelf).Key, 0}, c.Step
	number, isPage := strings.CutPrefix(string(step), string(stepPage))
	k.page, _ = strconv.Atoi(strings.TrimPrefix(number, "-"))
	if isPage {
		step = stepPage
	}
	switch step {
	case stepOpen:
		return s.openPicked(ctx, r, k)
	case stepShelf:
		k.shelf = shelf.Find(s.Games, r.Value).Key
	case stepSuggest, stepPage:
	default:
		if err := k.toggle(s.Games, r.Value); err != nil {
			return chat.Reply{}, err
		}
	}
	reply, err := s.offerPicker(ctx, r, k, step == stepSuggest)
	reply.Update = true
	return reply, err
}

func (k *picker) toggle(all puzzle.List, name string) error {
	_, err := all.Find(name)
	switch at := slices.Index(k.puzzles, name); {
	case at >= 0:
		k.puzzles = slices.Delete(k.puzzles, at, at+1)
	case len(k.puzzles) == mostPuzzles:
		return chat.Refuse("study.too_many", "most", mostPuzzles)
	default:
		k.puzzles = append(k.puzzles, name)
	}
	return err
}

// openPicked opens a suggestion if nothing is picked, which keeps a mock test's puzzles from its opener too.
func (s *Service) openPicked(ctx context.Context, r *chat.Request, k picker) (reply chat.Reply, err error) {
	if len(k.puzzles) == 0 {
		k.puzzles, err = s.suggestion(ctx, r, k)
	}
	if err == nil {
		reply, err = s.open(ctx, r, k.terms)
	}
	if !reply.Message.Private {
		reply.Leaves = &chat.Message{Text: r.Say("study.opened")}
	}
	return reply, err
}

// suggestion is the puzzles of a shelf that the fewest here have passed. Of equals, it avoids those of the last set.
func (s *Service) suggestion(ctx context.Context, r *chat.Request, k picker) (names []string, err error) {
	err = s.read(ctx, func(tx rows) error {
		passes, err := tx.passesAmong(r.Group, r.Person.ID)
		if err != nil {
			return err
		}
		sets, err := tx.setsIn(r.Group, r.Channel)
		recent := map[string]int{}
		for _, earlier := range sets {
			for _, name := range earlier.puzzles {
				recent[name]++
			}
		}
		games := slices.Clone(shelf.Find(s.Games, k.shelf).Puzzles)
		slices.SortStableFunc(games, func(a, b puzzle.Puzzle) int { return a.Source.Level - b.Source.Level })
		if k.minutes > 0 { // or anybody could work a mock test's puzzles out
			s.Random().Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		}
		slices.SortStableFunc(games, func(a, b puzzle.Puzzle) int {
			return cmp.Or(passes[a.Name]-passes[b.Name], recent[a.Name]-recent[b.Name])
		})
		names = games[:min(len(games), suggested)].Names()
		return err
	})
	return names, err
}

func (s *Service) offerPicker(ctx context.Context, r *chat.Request, k picker, suggests bool) (_ chat.Reply, err error) {
	if suggests && k.minutes == 0 {
		k.puzzles, err = s.suggestion(ctx, r, k)
	} else if suggests {
		k.puzzles = nil
	}
	return k.message(r.Voice, s.Games), err
}

func (k picker) message(v *locale.Voice, all puzzle.List) chat.Reply {
	control := func(step pickStep) chat.Control {
		return k.control(all, step)
	}
	picked := board{set: &set{puzzles: k.puzzles}, games: all.Among(k.puzzles), v: v}.puzzleList(nil)
	text := v.Say("study.pick", "most", mostPuzzles, "count", k.days)
	suggest := chat.Button{Control: control(stepSuggest), Label: v.Say("study.button.suggest"), Emoji: "✨"}
	open := chat.Button{
		Control: control(stepOpen), Label: v.Say("study.button.open"), Primary: true, Disabled: picked == "",
	}
	buttons := chat.Buttons(suggest, open)
	if k.minutes > 0 {
		text = chat.Lines(text, v.Say("study.pick.mock", "minutes", k.minutes))
		unseen := k
		unseen.puzzles = nil
		buttons.Buttons[0].Control = unseen.control(all, stepOpen)
		if picked == "" {
			buttons.Buttons = buttons.Buttons[:1]
		}
	}
	shelves := chat.Menu{Control: control(stepShelf), Entries: shelf.Choices(v, all, k.shelf)}
	page := shelf.PageOf(shelf.Find(all, k.shelf).Puzzles, k.page)
	turnTo := func(page int) chat.Control { return control(stepPage + pickStep(strconv.Itoa(page))) }
	rows := append([]chat.Row{{Menu: &shelves}}, page.Rows(v, control(pickStep(strconv.Itoa(page.Number))), turnTo)...)
	return chat.Private(chat.Paragraphs(text, picked), append(rows, buttons)...)
}
