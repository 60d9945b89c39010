package study

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
)

// The fineRoute opens the form for the amount, which comes back to the boardRoute.
const fineRoute = "study_fine"

// manage carries out a press that only the leader may make, or for a set's deadline its opener.
func (p *press) manage() error {
	switch p.Verb {
	case verbMove:
		return p.move()
	case verbEnd:
		_, err := p.end(p.tx, p.group, p.set, p.Now())
		return err
	case verbUnplan:
		p.group.next = nil
		return p.tx.saveGroup(p.group)
	case verbFine:
		return p.setFine()
	case verbExcuse:
		return p.excuse()
	case verbRemove:
		return p.dismiss(p.r.Value)
	case verbSeason:
		return p.beginSeason()
	}
	return nil
}

// move keeps the deadline's time of day, and leaves the group's rhythm as it is.
func (p *press) move() error {
	days, err := strconv.Atoi(p.Value)
	if err != nil || max(days, -days) > mostDays {
		return chat.ErrUnknownControl
	}
	now := p.Now()
	deadline := p.set.plannedEnd().In(p.group.Zone).AddDate(0, 0, days)
	if !deadline.After(now) || deadline.After(p.group.endOfDay(now, mostDays)) {
		p.refusal = "study.cannot_move"
		return nil
	}
	p.set.endAt(deadline, now, p.group.Settings)
	return p.tx.saveChange(p.set, now)
}

func openFineForm(_ context.Context, r *chat.Request, c control) (chat.Reply, error) {
	const longestAmount = 12
	return chat.Reply{Form: &chat.Form{
		Control: chat.ControlOf(boardRoute, c), Title: r.Say("study.button.fine"), Label: r.Say("study.fine.label"),
		Placeholder: "1000", MaxLength: longestAmount,
	}}, nil
}

var amountPattern = regexp.MustCompile(`^\p{Sc}?\s*(\d[\d,]*)\s*(?:원|won)?$`)

func (p *press) setFine() error {
	digits := amountPattern.ReplaceAllString(strings.TrimSpace(p.r.Value), "$1")
	fine, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
	if err != nil || fine < 0 || fine > mostFine {
		return chat.Refuse("study.bad_number", "option", p.r.Say("study.button.fine"), "least", 0, "most", mostFine)
	}
	p.group.fine = fine
	return p.tx.saveGroup(p.group)
}

// excuse takes the member chosen in a menu. Choosing them again takes it back.
func (p *press) excuse() error {
	m, err := p.tx.member(p.set, p.r.Value)
	if err != nil || m == nil {
		return err
	}
	m.isExcused = !m.isExcused
	return p.change(p.set, p.tx.saveMember(p.set, m))
}

func (p *press) beginSeason() error {
	p.group.weeks = 0
	if p.current != nil && p.current.isCounted {
		p.group.weeks = 1
		p.current.week = 1
	}
	err := errors.Join(p.tx.clearTally(p.group.place), p.tx.saveGroup(p.group))
	if p.current == nil {
		return err
	}
	return p.change(p.current, err)
}

// manageView is the leader's controls. Those of the deadline are there while the set is open.
func (t tally) manageView(isLeader bool) chat.Reply {
	lines := []string{t.heading(), t.v.Say("study.manage"), t.fineLine()}
	var rows []chat.Row
	if t.isOpen() {
		var moves []chat.Button
		for _, days := range []int{-1, 1, usualDays} {
			label := t.v.Say("study.button.move", "days", format.Signed(days), "count", max(days, -days))
			moves = append(moves, chat.Button{Control: t.control(verbMove, strconv.Itoa(days)), Label: label})
		}
		next := t.button(verbPlan)
		if t.group.next != nil {
			lines = append(lines, t.v.Say("study.manage.lined_up", "count", len(t.group.next.Keys)))
			next = t.button(verbUnplan)
		}
		rows = append(rows, chat.Buttons(moves...), chat.Buttons(next, t.button(verbAskEnd)))
	}
	if isLeader {
		fine := t.button(verbFine)
		fine.Control = chat.ControlOf(fineRoute, control{Verb: verbFine, Set: t.id})
		rows = append(rows, chat.Buttons(fine, t.button(verbExcuse)),
			chat.Buttons(t.button(verbRemove), t.button(verbAskSeason)))
	}
	return chat.Private(chat.Lines(lines...), rows...)
}

// peopleMenu offers a page of the set's members to excuse, or of the group's to remove.
func (t tally) peopleMenu(what verb, number int) chat.Reply {
	people := slices.DeleteFunc(slices.Clone(t.people), func(p person) bool { return !p.isMember })
	if what == verbExcuse {
		people = nil
		for _, m := range t.members {
			people = append(people, person{id: m.id, name: m.name})
			if m.isExcused {
				people[len(people)-1].name += " · " + t.v.Say("study.excused")
			}
		}
	}
	shown, page := chat.PageOf(people, peoplePerPage, number)
	buttons := chat.Buttons(append(t.pageButtons(what, page), t.button(verbManage))...)
	if len(shown) == 0 {
		return chat.Private(t.v.Say("study.nobody"), buttons)
	}
	menu := chat.Menu{
		Control: t.control(what, strconv.Itoa(page.Number)), Placeholder: t.v.Say("study.button." + string(what)),
	}
	for _, p := range shown {
		menu.Entries = append(menu.Entries, chat.Choice{Label: cmp.Or(p.name, t.v.Say("person.unnamed")), Value: p.id})
	}
	return chat.Private(chat.Lines(t.heading(), t.v.Say("study.manage."+string(what))), chat.Row{Menu: &menu}, buttons)
}
