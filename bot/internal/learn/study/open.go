package study

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// longestProblemList leaves a board room for its heading and some members.
const longestProblemList = 1300

// open opens a set, or lines it up behind the one that is open.
func (s *Service) open(ctx context.Context, r *chat.Request, asked wish) (chat.Reply, error) {
	preview := board{set: &set{problems: asked.problems}, puzzles: s.Puzzles, v: r.Voice}.problemList(nil)
	if chat.Length(preview) > longestProblemList {
		return chat.Reply{}, chat.Refuse("study.list_too_long")
	}
	var current *set
	var behind []repaint.Request
	var linedUpUntil time.Time
	err := s.writeAs(ctx, r, func(tx rows, isRepeat bool) error {
		g, newest, changed, err := s.settled(tx, placeOf(r))
		current = newest
		behind = changed
		if err != nil || newest != nil && newest.id == r.ID {
			return err
		}
		next := lineUp{asked, r.ID, string(cmp.Or(g.Language, r.Language))}
		switch {
		case newest == nil || !newest.isOpen():
			g.leader = cmp.Or(g.leader, r.Person.ID)
			current, err = s.begin(tx, g, next, &set{host: r.Person.ID, canPost: r.CanPost})
			return err
		case !newest.mayBeChangedBy(g, r):
			return chat.Refuse("study.exists")
		case !isRepeat:
			g.next = &next
		}
		linedUpUntil = g.deadline(asked, cmp.Or(g.rhythm, newest.plannedEnd()), newest.plannedEnd())
		return tx.saveGroup(g)
	})
	if err != nil {
		return chat.Reply{}, err
	} else if current.id == r.ID {
		return s.post(ctx, r, current, true, behind)
	}
	text := r.Say("study.lined_up", "from", chat.Moment(current.endsAt), "until", chat.Moment(linedUpUntil))
	if asked.Minutes > 0 {
		preview = r.Say("study.title.mock", "minutes", asked.Minutes) + " · " +
			r.Say("study.hidden", "count", len(asked.Keys))
	}
	reply := chat.Private(chat.Paragraphs(text, preview), chat.Buttons(board{set: current, v: r.Voice}.button(verbUnplan)))
	reply.Refresh = behind
	return reply, nil
}

// begin completes a new set, gives each of the group's members a line in it, and owes them their pings.
func (s *Service) begin(tx rows, g *group, next lineUp, opened *set) (*set, error) {
	now := s.Now()
	g.weeks++
	g.rhythm = g.deadline(next.wish, g.rhythm, now)
	g.next = nil
	opened.id = next.ID
	opened.place = g.place
	opened.language = next.Language
	opened.problems = next.problems
	opened.minutes = next.Minutes
	opened.test = next.Test
	opened.week = g.weeks
	opened.isCounted = true
	opened.openedAt = now
	opened.endAt(g.rhythm, now, g.Settings)
	members, err := tx.groupMembers(g.place)
	if err := errors.Join(err, tx.saveGroup(g), tx.addSet(opened)); err != nil {
		return nil, err
	}
	for _, p := range members {
		if err := s.addLine(tx, opened, chat.Person{ID: p.id, Name: p.name}); err != nil {
			return nil, err
		}
	}
	return opened, s.owePings(tx, opened, OpenedPost, now.Add(2*postGap))
}

// addLine starts from what the person's record has, except in a mock test.
func (s *Service) addLine(tx rows, in *set, who chat.Person) error {
	earlier, err := tx.attempts(who.ID)
	if err != nil {
		return err
	}
	m := &member{id: who.ID, name: who.Name, joinedAt: s.Now(), marks: map[string]mark{}}
	for _, a := range earlier {
		in.note(m, a)
	}
	return tx.saveMember(in, m)
}

// settled locks a place's group, and returns its newest set, if any, once a deadline that has passed is applied.
func (s *Service) settled(tx rows, at place) (g *group, newest *set, behind []repaint.Request, err error) {
	g, err = s.lockGroup(tx, at)
	if err == nil {
		newest, err = tx.newestSetIn(at)
	}
	if err != nil {
		return g, nil, nil, store.UnlessMissing(err)
	}
	g.rhythm = cmp.Or(g.rhythm, newest.plannedEnd())
	behind = []repaint.Request{newest.repaint()}
	if newest.isOpen() && s.HasPassed(newest.endsAt) {
		newest, err = s.end(tx, g, newest, newest.endsAt)
	}
	return g, newest, behind, err
}

// end closes a set, counts it, and owes its results. It returns the set that was lined up and now opens, or else this.
func (s *Service) end(tx rows, g *group, current *set, at time.Time) (*set, error) {
	members, err := tx.members(current)
	if err != nil {
		return nil, err
	}
	g.rhythm = cmp.Or(g.rhythm, current.plannedEnd())
	current.endAt(at, s.Now(), g.Settings)
	for _, m := range members {
		err = errors.Join(err, tx.addToTally(g.place, m.id, current.countOf(m)))
	}
	err = errors.Join(err, s.oweBoard(tx, current, ResultsPost, s.Now()), tx.saveGroup(g))
	if err != nil || g.next == nil {
		return current, err
	}
	opened, err := s.begin(tx, g, *g.next, &set{canPost: current.canPost})
	if err != nil {
		return nil, err
	}
	at = s.Now()
	if opened.canPost {
		at = at.Add(postGap)
	}
	return opened, s.oweBoard(tx, opened, OpeningPost, at)
}

// aim is what somebody wants of bringDown.
type aim int

const (
	forNewest aim = iota // the set that is open, or else a new one
	forBoard             // the newest set, even if it has ended
	forNext              // the set that is open, or else a suggestion
)

// bringDown posts the channel's set anew, or offers the picker. A post that is yet to land comes before either.
func (s *Service) bringDown(ctx context.Context, r *chat.Request, asked wish, wanted aim) (chat.Reply, error) {
	var newest *set
	var behind []repaint.Request
	var claimed *store.Post
	isShown := false
	err := s.writeAs(ctx, r, func(tx rows, isRepeat bool) (err error) {
		var g *group
		g, newest, behind, err = s.settled(tx, placeOf(r))
		isShown = newest != nil && (newest.isOpen() || wanted == forBoard)
		if err != nil || newest == nil || isRepeat {
			return err
		}
		claimed = nil
		if !asked.hasDeadline() && asked.Minutes == 0 {
			claimed, err = s.claimUnposted(tx, r)
		}
		if err != nil || claimed != nil || !isShown {
			return err
		} else if err := s.amend(tx, r, g, newest, asked); err != nil {
			return err
		}
		newest.version++
		newest.canPost = r.CanPost
		return tx.saveChange(newest, s.Now())
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case claimed != nil:
		return s.answerWith(ctx, *claimed, behind)
	case isShown:
		return s.post(ctx, r, newest, false, behind)
	case wanted == forNext && newest != nil && newest.test == "":
		asked.Minutes = newest.minutes
	}
	reply, err := s.offerPicker(ctx, r, picker{asked, shelf.Every, 0}, wanted == forNext)
	reply.Refresh = behind
	return reply, err
}

// amend applies the options of a /study without problems to the set that is open.
func (s *Service) amend(tx rows, r *chat.Request, g *group, current *set, asked wish) error {
	switch {
	case asked.Minutes > 0:
		return chat.Refuse("study.exists")
	case !asked.hasDeadline():
		return nil
	case !current.mayBeChangedBy(g, r):
		return chat.Refuse("study.not_allowed")
	}
	g.rhythm = g.deadline(asked, g.rhythm, s.Now())
	current.endAt(g.rhythm, s.Now(), g.Settings)
	return tx.saveGroup(g)
}

// post answers with a new edition of a board. A copy that nobody else sees must not take the place of one that they do.
func (s *Service) post(
	ctx context.Context, r *chat.Request, shown *set, isNew bool, behind []repaint.Request,
) (reply chat.Reply, err error) {
	err = s.read(ctx, func(tx rows) error {
		b, err := s.boardOf(tx, shown, shown.version)
		switch {
		case err != nil:
		case r.IsForcedPrivate:
			b.edition = 0
			reply = chat.Reply{Message: b.message()}
		case isNew:
			reply, err = s.opening(tx, b)
		default:
			reply = s.tracked(b)
		}
		return err
	})
	reply.Refresh = behind
	return reply, err
}
