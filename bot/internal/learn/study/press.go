package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// press is one use of one of a set's controls, within its transaction.
type press struct {
	*Service
	control
	r *chat.Request

	tx    rows
	group *group
	set   *set
	// current is the channel's open set, which may be this one or nil.
	current *set
	member  *member // nil for somebody who has no line in the set
	// refusal is a key for the presser, if the press changed nothing.
	refusal string
	behind  []repaint.Request
	// claimed is a board that had yet to land, and is now this press's answer.
	claimed *store.Post
}

// Routes answers the controls of boards and of the picker.
func (s *Service) Routes() chat.Routes {
	return chat.Routes{
		boardRoute: {Handle: chat.With(s.onBoard)},
		pickRoute:  {Handle: chat.With(s.onPicker)},
		doubtRoute: {Handle: chat.With(s.onDoubt)},
		fineRoute:  {Handle: chat.With(openFineForm), OpensForm: chat.Always},
	}
}

func (s *Service) onBoard(ctx context.Context, r *chat.Request, c control) (reply chat.Reply, err error) {
	switch c.Verb {
	case verbPings:
		return s.TogglePings(ctx, r)
	case verbShow:
		return s.bringDown(ctx, r, wish{}, forBoard)
	case verbNext:
		return s.bringDown(ctx, r, wish{}, forNext)
	case verbPlan:
		return s.offerPicker(ctx, r, picker{shelf: shelf.Every}, true)
	}
	var p *press
	err = s.writeAs(ctx, r, func(tx rows, isRepeat bool) (err error) {
		p = &press{Service: s, control: c, r: r, tx: tx}
		if err := p.load(); err != nil || isRepeat {
			return err
		} else if err := p.act(); err != nil || p.is(verbDownload) { // its file could not follow a board
			return err
		}
		p.claimed, err = s.claimUnposted(tx, r)
		return err
	})
	if err == nil {
		reply, err = p.answer(ctx)
	}
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, chat.Refuse("study.gone")
	}
	return reply, err
}

func (p *press) load() (err error) {
	p.group, err = p.lockGroup(p.tx, placeOf(p.r))
	if err != nil {
		return err
	}
	// A claim reaches all of a person's recent sets, and leaving reaches the open one. They must be locked in order.
	sets, err := p.tx.sets(`id IN (`+recentlyJoined+` UNION SELECT CAST($3 AS TEXT) UNION
		SELECT id FROM study_sets WHERE group_id = $4 AND channel_id = $5 AND due_at IS NOT NULL)`,
		p.r.Person.ID, p.recently(), p.Set, p.r.Group, p.r.Channel)
	for _, next := range sets {
		if next.place == p.group.place && next.id == p.Set {
			p.set = next
		}
		if next.place == p.group.place && next.isOpen() {
			p.current = next
		}
	}
	if err != nil || p.set == nil {
		return cmp.Or(err, store.ErrNotFound)
	}
	p.behind = []repaint.Request{p.set.repaint()}
	if err := p.settleCurrent(); err != nil {
		return err
	}
	p.member, err = p.tx.member(p.set, p.r.Person.ID)
	return err
}

func (p *press) settleCurrent() (err error) {
	if p.current == nil {
		return nil
	} else if p.current.canPost != p.r.CanPost {
		p.current.canPost = p.r.CanPost
		err = p.tx.saveSet(p.current)
	}
	if err != nil || !p.HasPassed(p.current.endsAt) {
		return err
	}
	p.current, err = p.end(p.tx, p.group, p.current, p.current.endsAt)
	if err == nil && !p.current.isOpen() {
		p.current = nil
	}
	return err
}

func (p *press) is(verbs ...verb) bool { return slices.Contains(verbs, p.Verb) }

// obstacle is the key of why the press is not allowed, or "".
func (p *press) obstacle() string {
	switch {
	case p.is(verbBegin, verbMove, verbAskEnd, verbEnd) && !p.set.isOpen():
		return "study.over"
	case p.is(verbManage, verbMove, verbAskEnd, verbEnd, verbUnplan) && !p.set.mayBeChangedBy(p.group, p.r),
		p.is(verbFine, verbExcuse, verbRemove, verbAskSeason, verbSeason) && !p.group.isLedBy(p.r):
		return "study.not_allowed"
	case p.is(verbBegin, verbOwn, verbSolved, verbClaim, verbUndo) && p.member == nil:
		return "study.not_joined"
	case p.is(verbCheck, verbSolved, verbClaim, verbUndo) && !p.set.sees(p.member):
		return "study.begin_first"
	case p.is(verbDownload) && !p.r.CanAttach:
		return "study.csv.no_file"
	}
	return ""
}

func (s *set) mayBeChangedBy(g *group, r *chat.Request) bool {
	return g.isLedBy(r) || s.host == r.Person.ID
}

func (p *press) act() error {
	p.refusal = p.obstacle()
	if p.refusal != "" {
		return nil
	}
	switch p.Verb {
	case verbJoin:
		return p.join()
	case verbLeave:
		return p.leave()
	case verbBegin:
		if !p.set.isMock() || !p.member.beganAt.IsZero() {
			return nil
		}
		p.member.beganAt = p.Now()
		return p.change(p.set, p.tx.saveMember(p.set, p.member))
	case verbClaim, verbUndo:
		return p.claim()
	case verbMove, verbEnd, verbUnplan, verbFine, verbExcuse, verbRemove, verbSeason:
		return p.manage()
	case verbCheck, verbSolved, verbOwn, verbManage, verbTally, verbWeeks, verbDownload, verbAskSeason, verbAskEnd:
		return nil
	}
	return chat.ErrUnknownControl
}

// change takes the error of a change to a set's members, and gives the set a new version.
func (p *press) change(changed *set, err error) error {
	if err != nil {
		return err
	}
	changed.version++
	p.behind = append(p.behind, changed.repaint())
	return p.tx.saveChange(changed, p.Now())
}

// join admits the presser to the group, and to its open set. Joining again only renews the name.
func (p *press) join() error {
	members, err := p.tx.groupMembers(p.group.place)
	isMember := slices.ContainsFunc(members, func(m person) bool { return m.id == p.r.Person.ID })
	if err != nil || !isMember && len(members) >= mostMembers {
		p.refusal = "study.full"
		return err
	} else if err := p.tx.admit(p.group.place, p.r.Person, p.Now()); err != nil || p.current == nil {
		return err
	}
	line, err := p.tx.lineOf(p.current, p.r.Person.ID)
	if errors.Is(err, store.ErrNotFound) {
		return p.change(p.current, p.addLine(p.tx, p.current, p.r.Person))
	} else if err != nil {
		return err
	}
	line.name = p.r.Person.Name
	line.hasLeft = false
	return p.change(p.current, p.tx.saveMember(p.current, line))
}

// leave also takes the presser off results that no tally counts.
func (p *press) leave() error {
	if p.member != nil && !p.set.isOpen() && !p.set.isCounted {
		if err := p.change(p.set, p.tx.leave(p.set, p.member)); err != nil {
			return err
		}
	}
	if p.group.leader == p.r.Person.ID {
		p.group.leader = ""
	}
	return errors.Join(p.dismiss(p.r.Person.ID), p.tx.saveGroup(p.group))
}

// dismiss takes somebody out of the group, and out of its open set.
func (p *press) dismiss(who string) error {
	if err := p.tx.dismiss(p.group.place, who); err != nil || p.current == nil {
		return err
	}
	m, err := p.tx.member(p.current, who)
	if err != nil || m == nil {
		return err
	}
	return p.change(p.current, p.tx.leave(p.current, m))
}

// claim takes somebody's word. That for one of Starshot's puzzles goes into their record, and so into their other sets.
func (p *press) claim() error {
	if !slices.Contains(p.set.Keys, p.Value) {
		return chat.ErrUnknownControl
	}
	word := attempt{puzzle: p.Value, outcome: claimed, at: p.Now()}
	apply := func(in *set, m *member) bool { return in.note(m, word) }
	if p.Verb == verbUndo {
		apply = func(in *set, m *member) bool { return in.withdrawClaim(m, p.Value) }
	}
	if apply(p.set, p.member) {
		if err := p.change(p.set, p.tx.saveMember(p.set, p.member)); err != nil {
			return err
		}
	}
	if _, isOutside := p.set.Outside[p.Value]; isOutside {
		return nil
	}
	done, err := p.changeLines(p.tx, p.r.Person.ID, p.Value, apply)
	p.behind = append(p.behind, done.Behind...)
	if p.Verb == verbUndo {
		return errors.Join(err, p.tx.dropClaim(p.r.Person.ID, p.Value))
	}
	return errors.Join(err, p.tx.addAttempt(p.r.Person.ID, word))
}
