package cache

import (
	"math/rand/v2"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/cache"
)

// generate requests only a few more names than the cache holds, so that hits, misses and drops all come often.
// Some names are parts of others.
func generate(random *rand.Rand, requests int) cache.Input {
	in := cache.Input{CacheSize: puzzle.Edgy(random, 0, min(requests/2, cache.MaxSize))}
	names := []string{"Rome", "Oslo", "York", "NewYork", "LA", "Lagos", "Jeju", "Seoul", "Lima", "Pangyo", "Paris"}
	for len(names) < cache.MaxSize+3 {
		names = append(names, puzzle.Word(random, puzzle.Edgy(random, 1, cache.MaxName), "abzABZ"))
	}
	names, mixesCase := names[:in.CacheSize+puzzle.Between(random, 1, 3)], random.IntN(2) == 0
	for range requests {
		city := puzzle.OneOf(random, names...)
		if mixesCase {
			city = puzzle.OneOf(random, city, strings.ToLower(city), strings.ToUpper(city))
		}
		in.Cities = append(in.Cities, city)
	}
	return in
}

func question(random *rand.Rand) cache.Input {
	in := cache.Input{CacheSize: puzzle.OneOf(random, 2, 2, 3)}
	for range puzzle.Between(random, 5, 7) {
		in.Cities = append(in.Cities, puzzle.Word(random, 1, "AAaBBCD"[:4+in.CacheSize]))
	}
	return in
}
