// Package study is /study: a channel's group, its sets and mock tests, their boards and tally,
// and each person's record. The methods of set and member are pure.
package study

import (
	"cmp"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// The limits.
const (
	mostProblems               = 10
	mostMembers                = 200
	usualDays, mostDays        = 7, 60
	fewestMinutes, mostMinutes = 30, 300
)

// Subjects is the kind of subject that a board shows.
const Subjects = "study"

// set is some problems with a deadline. Its migration explains each field.
type set struct {
	place
	problems
	id, language, host, test string
	minutes, week            int
	isCounted                bool
	unposted                 store.PostKind
	openedAt, endsAt, dueAt  time.Time
	lost                     time.Duration
	canPost                  bool
	version                  int
}

func (s *set) repaint() repaint.Request {
	return repaint.Request{Subject: repaint.Subject(Subjects + ":" + s.id), Urgency: repaint.Slow}
}

func (s *set) isOpen() bool { return !s.dueAt.IsZero() }

func (s *set) isMock() bool { return s.minutes > 0 }

// plannedEnd is the deadline as it was chosen, before any outage moved it.
func (s *set) plannedEnd() time.Time { return s.endsAt.Add(-s.lost) }

// endAt moves the deadline. The reminder goes with it, unless its time has passed.
func (s *set) endAt(deadline, now time.Time, settings Settings) {
	s.endsAt = deadline
	s.dueAt = deadline
	s.lost = 0
	if reminder := settings.reminderBefore(deadline); reminder.After(now) {
		s.dueAt = reminder
	} else if !deadline.After(now) {
		s.dueAt = time.Time{}
	}
	s.version++
}

// member is somebody's line in a set.
type member struct {
	id, name           string
	joinedAt, beganAt  time.Time
	marks              map[string]mark
	hasLeft, isExcused bool
	// counted is what the group's tally has of this line.
	counted count
}

// mark is how a member has fared with a puzzle. Its JSON is stored.
type mark struct {
	PassedAt         time.Time `json:"passed,omitzero"`
	ClaimedAt        time.Time `json:"claimed,omitzero"`
	IsRightWhenSmall bool      `json:"small,omitempty"`
	// Mistakes has each that they made in time, once. A failure without a name is "".
	Mistakes []string `json:"mistakes,omitempty"`
}

// doneAt is the earlier of the pass and the claim, or the zero time.
func (k mark) doneAt() time.Time {
	if k.PassedAt.IsZero() || !k.ClaimedAt.IsZero() && k.ClaimedAt.Before(k.PassedAt) {
		return k.ClaimedAt
	}
	return k.PassedAt
}

// outcome is one way to fare with a puzzle. The values are stored.
type outcome string

const (
	passed  outcome = "passed"
	failed  outcome = "failed"
	claimed outcome = "claimed"
	// rightWhenSmall is no pass: see check.RightWhenSmall.
	rightWhenSmall outcome = "small"
)

// attempt is a line of a person's record.
type attempt struct {
	puzzle  string
	outcome outcome
	mistake string
	times   int
	at      time.Time
}

// sees reports whether a member, or anybody else if nil, may know the puzzles.
func (s *set) sees(m *member) bool {
	return !s.isMock() || !s.isOpen() || m != nil && !m.beganAt.IsZero()
}

// deadlineOf is when a member's time is up.
func (s *set) deadlineOf(m *member) time.Time {
	if own := m.beganAt.Add(time.Duration(s.minutes) * time.Minute); !m.beganAt.IsZero() && own.Before(s.endsAt) {
		return own
	}
	return s.endsAt
}

// note takes in an attempt, and reports whether that changed the member's marks.
func (s *set) note(m *member, a attempt) bool {
	k := m.marks[a.puzzle]
	switch {
	case !slices.Contains(s.Keys, a.puzzle), !s.sees(m):
		return false
	case a.outcome == passed && k.PassedAt.IsZero():
		k.PassedAt = a.at
	case a.outcome == claimed && k.ClaimedAt.IsZero():
		k.ClaimedAt = a.at
	case a.outcome == rightWhenSmall && !k.IsRightWhenSmall:
		k.IsRightWhenSmall = true
	case a.outcome == failed && !a.at.Before(s.openedAt) && s.isInTime(m, a.at) && !slices.Contains(k.Mistakes, a.mistake):
		k.Mistakes = append(k.Mistakes, a.mistake)
	default:
		return false
	}
	m.marks[a.puzzle] = k
	return true
}

func (s *set) isInTime(m *member, at time.Time) bool {
	return !at.IsZero() && at.Before(s.deadlineOf(m))
}

// score is how many puzzles a member has done in time, and how long they took over those.
func (s *set) score(m *member) (done int, took time.Duration) {
	for _, k := range m.marks {
		if s.isInTime(m, k.doneAt()) {
			done++
			took = max(took, k.doneAt().Sub(cmp.Or(m.beganAt, s.openedAt)))
		}
	}
	return done, took
}

func (s *set) hasFinished(m *member) bool {
	done, _ := s.score(m)
	return done == len(s.Keys)
}

// compare puts first whoever has done more, and then whoever was quicker.
func (s *set) compare(a, b *member) int {
	doneByA, tookA := s.score(a)
	doneByB, tookB := s.score(b)
	return cmp.Or(doneByB-doneByA, cmp.Compare(tookA, tookB))
}

// hardest returns the puzzle that most members failed, how many did, and its commonest named mistake, if any.
func (s *set) hardest(members []*member) (puzzle string, tripped int, mistake string) {
	for _, name := range s.Keys {
		count := 0
		made := map[string]int{}
		commonest := ""
		for _, m := range members {
			count += min(len(m.marks[name].Mistakes), 1)
			for _, next := range m.marks[name].Mistakes {
				made[next]++
				if next != "" && (commonest == "" || made[next] > made[commonest]) {
					commonest = next
				}
			}
		}
		if count > tripped {
			puzzle = name
			tripped = count
			mistake = commonest
		}
	}
	return puzzle, tripped, mistake
}

// withdrawClaim takes back a member's word, and reports whether it did. Results stay as they were.
func (s *set) withdrawClaim(m *member, key string) bool {
	k := m.marks[key]
	if k.ClaimedAt.IsZero() || !s.isOpen() && s.isInTime(m, k.ClaimedAt) {
		return false
	}
	k.ClaimedAt = time.Time{}
	m.marks[key] = k
	return true
}

// countOf is what a member's line adds to the tally, which is nothing until the set has ended.
func (s *set) countOf(m *member) (c count) {
	if s.isOpen() || !s.isCounted || m.hasLeft {
		return c
	}
	for _, key := range s.Keys {
		switch at := m.marks[key].doneAt(); {
		case s.isInTime(m, at):
			c.done++
		case !at.IsZero():
			c.late++
		case !m.isExcused:
			c.missed++
		}
	}
	return c
}
