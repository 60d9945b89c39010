package discord

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// Discord allows one identify in 5 s, and resets the token at 1,000 in a day.
// The budget refills by 720 a day, from a stock of at most 200.
const (
	identifyGap     = 5 * time.Second
	identifyRefill  = 2 * time.Minute
	identifyReserve = 20
	identifyStock   = 200
)

// identifyBudget lets the shards identify one at a time.
type identifyBudget struct {
	turn  chan struct{}
	stock *rate.Limiter
	last  time.Time
}

func newIdentifyBudget(shards int) *identifyBudget {
	return &identifyBudget{
		turn:  make(chan struct{}, 1),
		stock: rate.NewLimiter(rate.Every(identifyRefill), min(identifyReserve+2*shards, identifyStock)),
	}
}

// spend runs an attempt when one is allowed. An attempt that never reached the gateway costs nothing.
func (b *identifyBudget) spend(ctx context.Context, attempt func() (spent bool, err error)) error {
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	refilled := time.Duration((1 - b.stock.Tokens()) * float64(identifyRefill))
	if !sleep(ctx, max(refilled, identifyGap-time.Since(b.last))) {
		return ctx.Err()
	}
	spent, err := attempt()
	if spent {
		b.last = time.Now()
		b.stock.Reserve()
	}
	return err
}
