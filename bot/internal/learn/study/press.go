package study

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// press is one use of one of a set's controls, within its transaction.
type press struct {
	*Service
	r       *chat.Request
	verb    verb
	value   string
	edition int

	tx     rows
	set    *set
	member *member // nil for somebody who has not joined
	// refusal is a key for the presser, if the press changed nothing.
	refusal string
	behind  []repaint.Request
}

// Routes answers the controls of boards and of the picker.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{boardRoute: {Handle: chat.With(s.onBoard)}, pickRoute: {Handle: chat.With(s.onPicker)}}
}

func (s *Service) onBoard(ctx context.Context, r *chat.Request, c control) (reply chat.Reply, err error) {
	switch c.Verb {
	case verbPings:
		return s.TogglePings(ctx, r)
	case verbShow:
		return s.bringDown(ctx, r, terms{days: usualDays}, false)
	case verbNext:
		return s.bringDown(ctx, r, terms{days: usualDays}, true)
	}
	group, err := s.GroupOf(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	var p *press
	err = s.writeAs(ctx, r, func(tx rows, isRepeat bool) error {
		p = &press{Service: s, r: r, verb: c.Verb, value: c.Value, edition: c.On.Number, tx: tx}
		if err := p.load(c.Set); err != nil || isRepeat {
			return err
		}
		return p.act(group)
	})
	if err == nil {
		err = s.read(ctx, func(tx rows) (err error) {
			reply, err = p.answer(tx)
			return err
		})
	}
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, chat.Refuse("study.gone")
	}
	return reply, err
}

func (p *press) load(id string) (err error) {
	// A claim reaches all of a person's sets, and an end all of a channel's. Their locks must be taken in order.
	sets, err := p.tx.sets(`id IN (SELECT set_id FROM study_members WHERE user_id = $1 UNION `+besideSet("$2")+`)`,
		p.r.Person.ID, id)
	at := slices.IndexFunc(sets, func(s *set) bool { return s.id == id && s.group == p.r.Group })
	if err != nil || at < 0 {
		return cmp.Or(err, store.ErrNotFound)
	}
	p.set, p.behind = sets[at], []repaint.Request{sets[at].repaint()}
	if p.set.canPost != p.r.CanPost {
		p.set.canPost = p.r.CanPost
		err = p.tx.saveSet(p.set)
	}
	if err == nil {
		err = p.endIfDue(p.tx, p.set)
	}
	if err == nil {
		p.member, err = p.tx.member(p.set, p.r.Person.ID)
	}
	return err
}

// obstacle is the key of why the press is not allowed, or "".
func (p *press) obstacle() string {
	is := func(verbs ...verb) bool { return slices.Contains(verbs, p.verb) }
	switch {
	case is(verbJoin, verbBegin, verbManage, verbMove, verbEnd) && !p.set.isOpen():
		return "study.over"
	case is(verbManage, verbMove, verbEnd) && !p.set.mayBeChangedBy(p.r):
		return "study.not_allowed"
	case is(verbLeave, verbBegin, verbOwn, verbSolved, verbClaim, verbUndo) && p.member == nil:
		return "study.not_joined"
	case is(verbCheck, verbSolved, verbClaim, verbUndo) && !p.set.sees(p.member):
		return "study.begin_first"
	}
	return ""
}

func (s *set) mayBeChangedBy(r *chat.Request) bool { return r.CanManage || s.host == r.Person.ID }

func (p *press) act(group Group) error {
	p.refusal = p.obstacle()
	if p.refusal != "" {
		return nil
	}
	switch p.verb {
	case verbJoin:
		return p.join()
	case verbLeave:
		return p.change(p.tx.leave(p.set, p.member))
	case verbBegin:
		if !p.set.isMock() || !p.member.beganAt.IsZero() {
			return nil
		}
		p.member.beganAt = p.Now()
		return p.change(p.tx.saveMember(p.set, p.member))
	case verbClaim, verbUndo:
		return p.claim()
	case verbMove:
		return p.move(group)
	case verbEnd:
		p.set.endAt(p.Now(), p.Now())
		return p.saveDeadline(p.tx, p.set)
	case verbCheck, verbSolved, verbOwn, verbManage:
		return nil
	}
	return chat.ErrUnknownControl
}

// change takes the error of a change to a member, and gives the set a new version.
func (p *press) change(err error) error {
	if err != nil {
		return err
	}
	p.set.version++
	return p.tx.saveChange(p.set, p.Now())
}

// join starts from what the person's record has, except in a mock test. Joining again only renews the name.
func (p *press) join() error {
	if p.member != nil {
		p.member.name = p.r.Person.Name
		return p.change(p.tx.saveMember(p.set, p.member))
	}
	count, err := p.tx.countMembers(p.set)
	if err != nil || count >= mostMembers {
		p.refusal = "study.full"
		return err
	}
	if back, err := p.tx.leaver(p.set, p.r.Person.ID); !errors.Is(err, store.ErrNotFound) {
		if err != nil {
			return err
		}
		p.member = back
		p.member.hasLeft = false
		return p.join()
	}
	earlier, err := p.tx.attempts(p.r.Person.ID)
	if err != nil {
		return err
	}
	m := &member{id: p.r.Person.ID, name: p.r.Person.Name, joinedAt: p.Now(), marks: map[string]mark{}}
	for _, a := range earlier {
		p.set.note(m, a)
	}
	return p.change(p.tx.saveMember(p.set, m))
}

func (p *press) claim() (err error) {
	var done check.Recorded
	switch {
	case !slices.Contains(p.set.puzzles, p.value):
		return chat.ErrUnknownControl
	case p.verb == verbClaim:
		done, err = p.record(p.tx, p.r.Person, attempt{puzzle: p.value, outcome: claimed, at: p.Now()})
	default:
		done, err = p.withdrawClaim(p.tx, p.r.Person, p.value)
	}
	p.behind = append(p.behind, done.Behind...)
	return err
}

func (p *press) move(group Group) error {
	days, err := strconv.Atoi(p.value)
	if err != nil || max(days, -days) > mostDays {
		return chat.ErrUnknownControl
	}
	now, deadline := p.Now(), group.EndOfDay(p.set.plannedEnd().Add(-time.Minute), days)
	if !deadline.After(now) || deadline.After(group.EndOfDay(now, mostDays)) {
		p.refusal = "study.cannot_move"
		return nil
	}
	p.set.endAt(deadline, now)
	return p.saveDeadline(p.tx, p.set)
}
