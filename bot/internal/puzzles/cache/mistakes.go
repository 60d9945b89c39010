package cache

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cache"
)

func mistakes() []lesson.Mistake[cache.Input, int] {
	return []lesson.Mistake[cache.Input, int]{
		lesson.Wrong("no_refresh", policy{staysOnHit: true}.solve),
		lesson.Wrong("case_sensitive", policy{keepsCase: true}.solve),
		lesson.Wrong("zero_keeps_one", resized(func(size int) int { return max(size, 1) }), crashesOnZero),
		lesson.Wrong("one_slot_extra", resized(func(size int) int { return size + 1 }),
			resized(func(size int) int { return size + min(size, 1) })),
		lesson.Wrong("duplicate_while_filling", policy{doublesWhileFilling: true}.solve),
		lesson.Wrong("evict_on_hit", policy{dropsOnHit: true}.solve),
	}
}

func resized(change func(size int) int) func(cache.Input) int {
	return func(in cache.Input) int {
		in.CacheSize = change(in.CacheSize)
		return cache.Solve(in)
	}
}

func crashesOnZero(in cache.Input) int {
	lesson.CrashIf(in.CacheSize == 0)
	return cache.Solve(in)
}

// policy is how a cache is kept. The zero value is the right one.
type policy struct{ keepsCase, staysOnHit, doublesWhileFilling, dropsOnHit bool }

func (p policy) solve(in cache.Input) int {
	var held []string
	total := 0
	for _, city := range in.Cities {
		if !p.keepsCase {
			city = strings.ToLower(city)
		}
		at := slices.Index(held, city)
		isFull := len(held) == in.CacheSize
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
	return total
}
