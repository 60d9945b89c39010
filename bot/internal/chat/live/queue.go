package live

import (
	"sync"

	"github.com/starshot/starshot/bot/internal/store"
)

// painters is how many subjects are painted at once. The transport paces their edits.
const painters = 16

// job paints a subject, and reports whether it must be painted again.
type job func(store.Subject) (again bool)

// queue hands each subject to one painter at a time. The zero queue is ready.
type queue struct {
	mu            sync.Mutex
	subjects      map[store.Subject]*activity
	urgent, later []store.Subject
	working       int
	idle          []chan struct{}
	stopped       bool
}

// activity is kept for as long as any field is set.
type activity struct {
	answers  int  // on their way
	isWanted bool // to be painted, once it is free
	isUrgent bool
	isTaken  bool // by a painter
}

func (q *queue) of(subject store.Subject) *activity {
	if q.subjects == nil {
		q.subjects = map[store.Subject]*activity{}
	}
	if q.subjects[subject] == nil {
		q.subjects[subject] = &activity{}
	}
	return q.subjects[subject]
}

func (q *queue) hold(subject store.Subject) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.of(subject).answers++
}

func (q *queue) release(subject store.Subject, isWanted bool, paint job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	a := q.of(subject)
	a.answers--
	a.isWanted, a.isUrgent = a.isWanted || isWanted, a.isUrgent || isWanted
	q.offer(subject, paint)
}

func (q *queue) add(subject store.Subject, isUrgent bool, paint job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if a := q.of(subject); !a.isWanted || isUrgent && !a.isUrgent {
		a.isWanted, a.isUrgent = true, isUrgent
		q.offer(subject, paint)
	}
}

// offer lines a subject up if it is wanted and free. It may stand in line twice; the second finds nothing wanted.
func (q *queue) offer(subject store.Subject, paint job) {
	switch a := q.of(subject); {
	case a.answers > 0 || a.isTaken:
		return
	case !a.isWanted || q.stopped:
		delete(q.subjects, subject)
		return
	case a.isUrgent:
		q.urgent = append(q.urgent, subject)
	default:
		q.later = append(q.later, subject)
	}
	if q.working < painters {
		q.working++
		go q.work(paint)
	}
}

func (q *queue) work(paint job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.stopped && len(q.urgent)+len(q.later) > 0 {
		line := &q.urgent
		if len(q.urgent) == 0 {
			line = &q.later
		}
		subject := (*line)[0]
		*line = (*line)[1:]
		a := q.subjects[subject]
		if a == nil || !a.isWanted || a.isTaken || a.answers > 0 {
			continue
		}
		a.isWanted, a.isUrgent, a.isTaken = false, false, true
		q.mu.Unlock()
		again := paint(subject)
		q.mu.Lock()
		a.isWanted, a.isUrgent, a.isTaken = a.isWanted || again, a.isUrgent || again, false
		q.offer(subject, paint)
	}
	if q.working--; q.working == 0 {
		for _, waiter := range q.idle {
			close(waiter)
		}
		q.idle = nil
	}
}

func (q *queue) wait() {
	idle := make(chan struct{})
	q.mu.Lock()
	if q.working == 0 {
		close(idle)
	} else {
		q.idle = append(q.idle, idle)
	}
	q.mu.Unlock()
	<-idle
}

func (q *queue) stop() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.stopped = true
}
