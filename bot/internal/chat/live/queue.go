package live

import (
	"sync"

	"github.com/starshot/starshot/bot/internal/repaint"
)

// editors is how many subjects of each urgency are edited at once. With Discord answering in half a second,
// the slow ones fill the channel routes' 43 calls a second, and the hiding ones begin four full nights together.
func editors(urgency repaint.Urgency) int {
	return [urgencies]int{repaint.Slow: 32, repaint.Live: 32, repaint.Hiding: 256}[urgency]
}

const urgencies = repaint.Hiding + 1

// queue hands each subject to one editor at a time. Each urgency has a line and editors of its own.
type queue struct {
	edit func(repaint.Subject)

	mu        sync.Mutex
	isIdle    sync.Cond
	subjects  map[repaint.Subject]*activity
	lines     [urgencies][]repaint.Subject
	working   [urgencies]int
	isStopped bool
}

// activity is kept for as long as a subject is wanted, held or being edited.
type activity struct {
	answers  int // on their way, each of which holds the subject
	isWanted bool
	urgency  repaint.Urgency
	isTaken  bool // by an editor
}

func newQueue(edit func(repaint.Subject)) *queue {
	q := &queue{edit: edit, subjects: map[repaint.Subject]*activity{}}
	q.isIdle.L = &q.mu
	return q
}

func (q *queue) of(subject repaint.Subject) *activity {
	if q.subjects[subject] == nil {
		q.subjects[subject] = &activity{}
	}
	return q.subjects[subject]
}

// hold keeps a subject from being edited until release.
func (q *queue) hold(subject repaint.Subject) (release func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.of(subject).answers++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.of(subject).answers--
		q.lineUp(subject)
	}
}

func (q *queue) add(request repaint.Request) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if a := q.of(request.Subject); !a.isWanted || request.Urgency > a.urgency {
		a.isWanted = true
		a.urgency = request.Urgency
		q.lineUp(request.Subject)
	}
}

// lineUp puts a subject in line if it is wanted and free.
// It may stand in two lines; the later turn finds nothing wanted.
func (q *queue) lineUp(subject repaint.Subject) {
	a := q.of(subject)
	switch {
	case a.answers > 0 || a.isTaken:
	case !a.isWanted || q.isStopped:
		delete(q.subjects, subject)
	default:
		q.lines[a.urgency] = append(q.lines[a.urgency], subject)
		if q.working[a.urgency] < editors(a.urgency) {
			q.working[a.urgency]++
			go q.work(a.urgency)
		}
	}
}

func (q *queue) work(urgency repaint.Urgency) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for line := &q.lines[urgency]; !q.isStopped && len(*line) > 0; {
		subject := (*line)[0]
		*line = (*line)[1:]
		a := q.subjects[subject]
		if a == nil || !a.isWanted || a.isTaken || a.answers > 0 {
			continue
		}
		a.isWanted = false
		a.isTaken = true
		q.mu.Unlock()
		q.edit(subject)
		q.mu.Lock()
		a.isTaken = false
		q.lineUp(subject)
	}
	q.working[urgency]--
	q.isIdle.Broadcast()
}

// wait returns once no editor is at work. If it stops them, they drop what they have not begun.
func (q *queue) wait(stops bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.isStopped = q.isStopped || stops
	for q.working != [urgencies]int{} {
		q.isIdle.Wait()
	}
}
