package cache

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/cache"
)

func mistakes() []puzzle.Mistake[cache.Input] {
	return []puzzle.Mistake[cache.Input]{
		puzzle.Wrong("no_refresh", policy{staysOnHit: true}.solve),
		puzzle.Wrong("case_sensitive", policy{keepsCase: true}.solve),
		puzzle.Wrong("zero_keeps_one", resized(func(size int) int { return max(size, 1) }), crashesOnZero),
		puzzle.Wrong("one_slot_extra", resized(func(size int) int { return size + 1 }),
			resized(func(size int) int { return size + min(size, 1) })),
		puzzle.Wrong("duplicate_while_filling", policy{doublesWhileFilling: true}.solve),
		puzzle.Wrong("evict_on_hit", policy{dropsOnHit: true}.solve),
	}
}

func resized(change func(size int) int) func(cache.Input) coach.Result {
	return func(in cache.Input) coach.Result {
		in.CacheSize = change(in.CacheSize)
		return coach.Returned(cache.Solve(in))
	}
}

func crashesOnZero(in cache.Input) coach.Result {
	if in.CacheSize == 0 {
		return coach.Crash()
	}
	return coach.Right()
}

// policy is how a cache is kept. The zero value is the right one.
type policy struct{ keepsCase, staysOnHit, doublesWhileFilling, dropsOnHit bool }

func (p policy) solve(in cache.Input) coach.Result {
	var held []string
	total := 0
	for _, city := range in.Cities {
		if !p.keepsCase {
			city = strings.ToLower(city)
		}
		at, isFull := slices.Index(held, city), len(held) == in.CacheSize
		if at < 0 {
			total += cache.MissCost
		} else {
			total += cache.HitCost
		}
		switch {
		case at >= 0 && p.staysOnHit:
			continue
		case at < 0, p.doublesWhileFilling && !isFull, p.dropsOnHit && isFull:
		default:
			held = slices.Delete(held, at, at+1)
		}
		held = append(held, city)
		if len(held) > in.CacheSize {
			held = slices.Delete(held, 0, 1)
		}
	}
	return coach.Returned(total)
}
