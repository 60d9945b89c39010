package discord

import "time"

// linger is how long a goroutine waits for its next job.
const linger = time.Second

// crew runs jobs side by side, on goroutines that are used again. A new one would spend a twelfth of a reply's time on growing its stack.
type crew chan func()

func (c crew) run(job func()) {
	select {
	case c <- job:
	default:
		go c.stay(job)
	}
}

func (c crew) stay(job func()) {
	for idle := time.NewTimer(linger); ; {
		job()
		idle.Reset(linger)
		select {
		case job = <-c:
		case <-idle.C:
			return
		}
	}
}
