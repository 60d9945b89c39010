package bot

import (
	"context"
	"time"
)

const pulseEvery = time.Minute

type relaxedChores struct {
	pulse, post chore
	pulsed      time.Time // zero until this copy's first
}

// tendRelaxed is one turn of looking after relaxed tables.
func (a *app) tendRelaxed(ctx context.Context, last *relaxedChores) {
	now := a.tables.Now().Round(0) // pulses are compared by the wall clock
	if now.Sub(last.pulsed) >= pulseEvery {
		pulseCtx, cancel := context.WithTimeout(ctx, pulseEvery)
		defer cancel()
		err := a.tables.Pulse(pulseCtx, last.pulsed.IsZero())
		if last.pulse.note(a.log, "pulse", now, err); err != nil {
			return
		}
		last.pulsed = now
	}
	last.post.note(a.log, "post", now, a.boards.PostDue(ctx))
}
