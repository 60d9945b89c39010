package app

import (
	"context"
	"time"
)

const pulseEvery = time.Minute

type relaxedChores struct {
	pulse, post chore
	pulsed      time.Time // zero until this copy's first
}

// TendRelaxed is one turn of looking after relaxed tables.
func (a *App) TendRelaxed(ctx context.Context) {
	last := &a.relaxed
	now := a.Tables.Now().Round(0) // pulses are compared by the wall clock
	if now.Sub(last.pulsed) >= pulseEvery {
		pulseCtx, cancel := context.WithTimeout(ctx, pulseEvery)
		defer cancel()
		err := a.Tables.Pulse(pulseCtx, last.pulsed.IsZero())
		if last.pulse.note(a.Log, "pulse", now, err); err != nil {
			return
		}
		last.pulsed = now
	}
	last.post.note(a.Log, "post", now, a.Boards.PostDue(ctx))
}
