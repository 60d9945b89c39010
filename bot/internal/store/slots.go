package store

import (
	"context"
	"time"
)

// furthestSlot is beyond any real queue for slots.
// One that is further off was handed out before the clock was set back.
const furthestSlot = 5 * time.Second

// NextSlot returns a moment from now on that is at least gap after the last one that any copy of the bot was given.
func (s *Store) NextSlot(ctx context.Context, now time.Time, gap time.Duration) (slot time.Time, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		return tx.One(`INSERT INTO call_slots (id, slot_at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE
			SET slot_at = CASE WHEN call_slots.slot_at + $2 BETWEEN $1 AND $3 THEN call_slots.slot_at + $2 ELSE $1 END
			RETURNING slot_at`, []any{now.UnixMilli(), gap.Milliseconds(), now.Add(furthestSlot).UnixMilli()}, Instant{&slot})
	})
	return slot, err
}
