package study

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/when"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// longestList is how much may be typed as a set's problems.
const longestList = 1500

// wish is what a set is asked to be. Its JSON is stored while it is lined up.
type wish struct {
	problems
	Minutes int    `json:"minutes,omitempty"`
	Test    string `json:"test,omitempty"`
	// Days and Due are both zero if the group's usual deadline is to hold.
	Days int       `json:"days,omitempty"`
	Due  time.Time `json:"due,omitzero"`
}

func (w wish) hasDeadline() bool { return w.Days > 0 || !w.Due.IsZero() }

// timing is a wish's Days or Due, as it stands in a control: a number of days, or "@" and a count of minutes.
type timing string

func (w wish) timing() timing {
	if w.Due.IsZero() {
		return timing(strconv.Itoa(w.Days))
	}
	return timing("@" + strconv.FormatInt(w.Due.Unix()/60, shortBase))
}

// shortBase writes numbers in few characters, for controls.
const shortBase = 36

// wishOf reads what a control holds of one.
func wishOf(when timing, minutes int) (w wish, err error) {
	if digits, isDue := strings.CutPrefix(string(when), "@"); isDue {
		var count int64
		count, err = strconv.ParseInt(digits, shortBase, 32)
		w.Due = time.Unix(count*60, 0)
	} else {
		w.Days, err = strconv.Atoi(string(when))
	}
	w.Minutes = minutes
	if err != nil || w.Days < 0 || w.Days > mostDays || minutes > mostMinutes {
		return wish{}, chat.ErrUnknownControl
	}
	return w, nil
}

// readNumber returns 0 for an option that is not given.
func readNumber(r *chat.Request, option string, least, most int) (int, error) {
	typed := strings.TrimSpace(r.Options[option])
	value, err := strconv.Atoi(typed)
	if typed != "" && (err != nil || value < least || value > most) {
		return 0, chat.Refuse("study.bad_number", "option", r.Say("option."+option), "least", least, "most", most)
	}
	return value, nil
}

// readDue takes the first time after a start that a text can mean. A bare day lasts to its end.
func readDue(v *locale.Voice, typed string, start time.Time) (time.Time, error) {
	reader := when.Reader{Voice: v, Now: start, Reach: (mostDays + 1) * day, Usual: &when.Clock{Hour: 24}}
	due, err := reader.Read(typed)
	if errors.Is(err, when.ErrOutOfReach) {
		return due, chat.Refuse("study.due.out_of_reach", "days", mostDays)
	} else if err != nil {
		return due, chat.Refuse("study.due.unreadable")
	}
	return due, nil
}

// testsMatching lists the hiring tests that a text names, or else those whose title has each of its words.
func testsMatching(v *locale.Voice, typed string) (found []puzzle.Test) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	for _, test := range slices.Backward(puzzle.Tests()) {
		titles := []string{test.Key()}
		for _, next := range v.InEveryLanguage() {
			titles = append(titles, strings.ToLower(test.Title(next)))
		}
		isLacking := func(word string) bool { return !strings.Contains(strings.Join(titles[1:], " "), word) }
		if slices.Contains(titles, typed) {
			return []puzzle.Test{test}
		} else if !slices.ContainsFunc(strings.Fields(typed), isLacking) {
			found = append(found, test)
		}
	}
	return found
}

func (w *wish) takeTest(v *locale.Voice, all puzzle.List, typed string) error {
	found := testsMatching(v, typed)
	if len(found) == 0 {
		found = puzzle.Tests()
	}
	if len(found) > 1 {
		var titles []string
		for _, test := range found {
			titles = append(titles, "- "+test.Title(v))
		}
		return chat.Refuse("study.test.which", "tests", chat.Lines(titles...))
	}
	w.Test = found[0].Key()
	w.Keys = all.OfTest(found[0]).Names()
	w.Minutes = cmp.Or(w.Minutes, found[0].Minutes, mostMinutes)
	return nil
}

// doubt is a title that may be a slip for one of Starshot's.
type doubt struct {
	typed string
	near  puzzle.Puzzle
}

// The answers to doubts, each of which is one character in a control.
const meansOurs, meansTyped = "1", "0"

func pieces(list string) (all []string) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(",，、;", r) }
	for _, piece := range strings.FieldsFunc(chat.Plain(list), isSeparator) {
		if words := strings.Fields(piece); words != nil {
			all = append(all, strings.Join(words, " "))
		}
	}
	return all
}

// takeProblems reads a typed list. answers settle its doubts in their order, and it returns the first that is left.
func (w *wish) takeProblems(v *locale.Voice, all puzzle.List, list, answers string) (*doubt, error) {
	if chat.Length(list) > longestList {
		return nil, chat.Refuse("study.list_too_long")
	}
	isUnknown := func(text string) bool {
		_, isOurs := all.NamedBy(v, text)
		return !isOurs && !puzzle.IsLink(text)
	}
	var entries []string
	for _, piece := range pieces(list) {
		// Spaces part problems too, where every word is a link or names a puzzle.
		if words := strings.Fields(piece); isUnknown(piece) && !slices.ContainsFunc(words, isUnknown) {
			entries = append(entries, words...)
		} else {
			entries = append(entries, piece)
		}
	}
	for _, entry := range entries {
		ours, isOurs := all.NamedBy(v, entry)
		if !isOurs && !strings.Contains(entry, "://") {
			ours, isOurs = all.Nearest(v, entry)
			if isOurs && answers == "" {
				return &doubt{entry, ours}, nil
			} else if isOurs {
				isOurs = answers[:1] == meansOurs
				answers = answers[1:]
			}
		}
		if isOurs {
			w.addPuzzle(ours.Name)
		} else if err := w.takeOutside(v, all, entry); err != nil {
			return nil, err
		}
		if len(w.Keys) > mostProblems {
			return nil, chat.Refuse("study.too_many", "most", mostProblems)
		}
	}
	return nil, nil //nolint:nilnil // no doubt is left
}

// takeOutside reads a title, a link, or both.
func (w *wish) takeOutside(v *locale.Voice, all puzzle.List, entry string) error {
	words := strings.Fields(entry)
	var problem outside
	if at := slices.IndexFunc(words, puzzle.IsLink); at >= 0 {
		link, isClean := cleanLink(words[at])
		if ours, isOurs := all.NamedBy(v, link); isOurs {
			w.addPuzzle(ours.Name)
			return nil
		} else if !isClean {
			return chat.Refuse("study.bad_link", "typed", quote(words[at]), "most", longestLink)
		}
		problem.Link = link
		words = slices.Delete(words, at, at+1)
	}
	problem.Title = strings.Join(words, " ")
	if chat.Length(problem.Title) > longestTitle {
		return chat.Refuse("study.long_title", "typed", quote(problem.Title), "most", longestTitle)
	}
	w.addOutside(problem)
	return nil
}

func quote(typed string) string { return chat.Code(puzzle.Shorten(typed, longestTitle)) }
