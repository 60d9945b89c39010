package calc

import (
	"log/slog"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

const (
	// A picture takes a few milliseconds of a core, so that so many in line wait for less than a tenth of a second.
	inLineForEachCore = 16
	// restAfterRush leaves the cores to the answers for as long as a flood keeps coming back.
	restAfterRush = 2 * time.Second
)

// Easel draws the calculators' pictures, a core at a time each. When too many are wanted it leaves them out, as the text stands alone.
type Easel struct {
	log       *slog.Logger
	now       func() time.Time
	cores     chan struct{}
	wanted    atomic.Int64
	restUntil atomic.Int64 // Unix nanoseconds
}

// NewEasel returns an easel.
func NewEasel(log *slog.Logger, now func() time.Time) *Easel {
	return &Easel{log: log, now: now, cores: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

func (e *Easel) isResting() bool { return e.now().UnixNano() < e.restUntil.Load() }

func (e *Easel) attach(picture *chat.Picture, message *chat.Message) {
	if picture == nil || e.isResting() {
		return
	}
	defer e.wanted.Add(-1)
	if e.wanted.Add(1) > int64(inLineForEachCore*cap(e.cores)) {
		e.restUntil.Store(e.now().Add(restAfterRush).UnixNano())
		return
	}
	e.cores <- struct{}{}
	defer func() { <-e.cores }()
	if !e.isResting() {
		picture.AttachTo(message, e.log)
	}
}
