package study

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/store"
)

// A board has a line for each of up to mostLines members. With more, it has counts and mostLeaders.
const mostLines, mostLeaders = 20, 10

// leastRoster is the room that the members get before the lines below them do.
const leastRoster = 250

// board is one edition of a set's message, in one language. Edition 0 is a private message about the set.
type board struct {
	*set
	members  []*member
	puzzles  puzzle.List // all of Starshot's
	runsCode bool
	// greeting pings the members. Only a set's first message has it.
	greeting string
	v        *locale.Voice
	edition  int
}

func (s *Service) boardOf(tx rows, shown *set, edition int) (board, error) {
	members, err := tx.members(shown)
	v := s.Catalogue.In(locale.Language(shown.language))
	return board{set: shown, members: members, puzzles: s.Puzzles, runsCode: s.RunsCode, v: v, edition: edition}, err
}

// tracked answers with a board, and keeps it current once it has landed.
func (s *Service) tracked(b board) chat.Reply {
	return chat.Reply{Message: b.message(), After: s.Repainter.Track(live.Posting{
		MessageKey: store.MessageKey{Subject: b.repaint().Subject, Edition: b.edition},
		Language:   b.language, Version: b.version, IsSlow: true,
	})}
}

func (b board) message() chat.Message {
	top := chat.Paragraphs(b.greeting, b.heading(), b.problemList(nil))
	bottom := chat.Paragraphs(b.findings(), chat.Lines(b.advice(), b.key()))
	roomBeside := func(text string) int {
		return chat.MaxText - chat.Length(chat.Shown(text)) - 120 // for the paragraphs, and the count of the rest
	}
	if roomBeside(top+bottom) < leastRoster {
		bottom = ""
	}
	room := roomBeside(top + bottom)
	return chat.Message{Text: chat.Paragraphs(top, b.roster(room), bottom), Rows: b.rows()}
}

// movedNotice has no names, since /forget could not reach them.
func (b board) movedNotice() chat.Message {
	return chat.Message{Text: b.v.Say("study.moved"), Rows: []chat.Row{chat.Buttons(b.button(verbShow))}}
}

func (b board) heading() string {
	title := b.v.Say("study.title")
	if b.isMock() {
		title = b.v.Say("study.title.mock", "minutes", b.minutes)
	}
	if test, isTest := b.hiringTest(); isTest {
		title = b.v.Say("study.title.test", "test", test.Title(b.v), "minutes", b.minutes)
	}
	if b.week > 0 {
		title += " · " + b.v.Say("study.week", "week", b.week)
	}
	if !b.isOpen() {
		return chat.Lines(b.v.Say("study.results", "title", title),
			chat.Small(b.v.Say("study.ended", "at", chat.Moment(b.endsAt))))
	}
	due := b.v.Say("study.due", "at", chat.Moment(b.endsAt), "when", chat.Countdown(b.endsAt))
	if b.lost < leastShown {
		return chat.Lines(title, due)
	}
	return chat.Lines(title, due, chat.Small(b.v.Say("study.due.made_up", "minutes", int(b.lost.Minutes()))))
}

// problemList is as one member may see it, or as everybody may if that is nil.
func (b board) problemList(viewer *member) string {
	if !b.sees(viewer) {
		return b.v.Say("study.hidden", "count", len(b.Keys))
	}
	var lines []string
	for i, key := range b.Keys {
		line := fmt.Sprintf("**%d.** %s", i+1, b.problems.line(b.v, b.puzzles, key))
		if viewer != nil {
			line = b.symbol(viewer, key) + " " + line
		} else if len(b.members) > mostLines {
			line += fmt.Sprintf(" · ✅ %d", b.count(func(m *member) bool { return b.isInTime(m, m.marks[key].doneAt()) }))
		}
		lines = append(lines, line)
	}
	return chat.Lines(lines...)
}

func (s *set) hiringTest() (puzzle.Test, bool) {
	at := slices.IndexFunc(puzzle.Tests(), func(test puzzle.Test) bool { return test.Key() == s.test })
	if at < 0 {
		return puzzle.Test{}, false
	}
	return puzzle.Tests()[at], true
}

func wholeMinutes(took time.Duration) int { return int(math.Ceil(took.Minutes())) }

// times says at which minute of a member's clock each problem of a mock test was done.
func (b board) times(m *member) string {
	var parts []string
	for i, key := range b.Keys {
		if at := m.marks[key].doneAt(); b.isInTime(m, at) {
			parts = append(parts, b.v.Say("study.time", "number", i+1, "minutes", wholeMinutes(at.Sub(m.beganAt))))
		}
	}
	return chat.Small(strings.Join(parts, " · "))
}

// key explains the symbols that the board has.
func (b board) key() string {
	var parts []string
	for _, meaning := range strings.Split(b.v.Say("study.key"), " · ") {
		symbol, _, _ := strings.Cut(meaning, " ")
		if b.count(func(m *member) bool {
			return slices.ContainsFunc(b.Keys, func(key string) bool { return b.symbol(m, key) == symbol })
		}) > 0 {
			parts = append(parts, meaning)
		}
	}
	return chat.Small(strings.Join(parts, " · "))
}

func (b board) count(matches func(*member) bool) (count int) {
	for _, m := range b.members {
		if matches(m) {
			count++
		}
	}
	return count
}

func (b board) symbol(m *member, name string) string {
	switch k := m.marks[name]; {
	case b.isInTime(m, k.PassedAt):
		return "✅"
	case b.isInTime(m, k.ClaimedAt):
		return "☑️"
	case !k.doneAt().IsZero():
		return "🕓"
	case k.IsRightWhenSmall:
		return "🟦"
	case len(k.Mistakes) > 0:
		return "🟨"
	}
	return "⬜"
}

// line gives a member's marks before their name, so that the columns stay straight.
func (b board) line(m *member, number int) string {
	var line strings.Builder
	for _, name := range b.Keys {
		line.WriteString(b.symbol(m, name))
	}
	line.WriteString(" " + format.ShortName(b.v, m.name, number))
	switch done, took := b.score(m); {
	case m.isExcused:
		line.WriteString(" · " + b.v.Say("study.excused"))
	case b.isMock() && done > 0:
		line.WriteString(" · " + b.v.Say("table.minutes", "minutes", wholeMinutes(took)))
	case b.isMock() && m.beganAt.IsZero() && b.isOpen():
		line.WriteString(" · " + b.v.Say("study.not_begun"))
	}
	return line.String()
}

func (b board) roster(room int) string {
	if len(b.members) == 0 {
		return b.v.Say("study.nobody")
	}
	order := slices.Clone(b.members)
	summary := ""
	if isLarge := len(order) > mostLines; isLarge || !b.isOpen() {
		slices.SortStableFunc(order, b.compare)
	}
	if len(order) > mostLines {
		order = order[:mostLeaders]
		summary = b.v.Say("study.counts", "members", len(b.members), "finished", b.count(b.hasFinished))
	}
	var lines []string
	place := 0
	for i, m := range order {
		if i == 0 || b.compare(order[i-1], m) != 0 {
			place = i + 1
		}
		lines = append(lines, b.line(m, i+1))
		if done, _ := b.score(m); b.isMock() && !b.isOpen() && done > 0 {
			lines[i] += " " + format.Medal(place) + "\n" + b.times(m)
		}
	}
	return chat.Lines(summary, format.Fit(b.v, lines, "\n", room-chat.Length(summary)))
}

// findings says who finished, and what tripped most people, once the set has ended.
func (b board) findings() string {
	const namesRoom = 160
	if b.isOpen() || len(b.members) == 0 {
		return ""
	}
	var names []string
	for _, m := range b.members {
		if b.hasFinished(m) {
			names = append(names, format.ShortName(b.v, m.name, len(names)+1))
		}
	}
	lines := []string{b.v.Say("study.finished.nobody")}
	if names != nil {
		lines[0] = b.v.Say("study.finished", "names", format.Fit(b.v, names, ", ", namesRoom))
	}
	name, tripped, mistake := b.hardest(b.members)
	if tripped > 0 {
		lines = append(lines, b.v.Say("study.hardest", "puzzle", puzzle.Heading(b.v, name), "count", tripped))
	}
	if test, _ := b.hiringTest(); test.PassMark > 0 {
		reached := b.count(func(m *member) bool {
			done, _ := b.score(m)
			return done >= test.PassMark
		})
		lines = slices.Insert(lines, 0,
			b.v.Say("study.pass_mark", "mark", test.PassMark, "of", len(b.Keys), "count", reached))
	}
	if mistake != "" {
		lines = append(lines, b.v.Say("study.commonest", "name", puzzle.MistakeName(b.v, mistake)))
	}
	return chat.Lines(lines...)
}

func (b board) advice() string {
	switch {
	case !b.isOpen():
		return ""
	case b.isMock():
		return b.v.Say("study.advice") + " " + b.v.Say("study.advice.mock")
	}
	return b.v.Say("study.advice")
}

// ownText is a member's own line, in full.
func (b board) ownText(m *member, now time.Time) string {
	done, _ := b.score(m)
	standing := b.v.Say("study.own", "done", done, "of", len(b.Keys))
	if len(b.members) > mostLines && done > 0 {
		ahead := b.count(func(other *member) bool { return b.compare(other, m) < 0 })
		standing += " " + b.v.Say("study.own.place", "place", ahead+1, "of", len(b.members))
	}
	clock := ""
	if !m.beganAt.IsZero() && !b.isInTime(m, now) {
		clock = b.v.Say("study.own.time_up", "at", chat.Moment(b.deadlineOf(m)))
	} else if !m.beganAt.IsZero() {
		clock = b.v.Say("study.own.clock", "at", chat.Moment(b.deadlineOf(m)), "when", chat.Countdown(b.deadlineOf(m)))
	}
	return chat.Lines(standing, b.problemList(m), clock)
}
