// Package cache is the lesson of the cache puzzle.
package cache

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cache"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[cache.Input, int]{
		Files:    files,
		Solve:    cache.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		// The statement shows neither an empty list nor an empty name.
		IsFair: func(in cache.Input) bool { return len(in.Cities) > 0 && !slices.Contains(in.Cities, "") },
		Quiz:   &lesson.Quiz[cache.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in cache.Input) lesson.Working {
	total := cache.Solve(in)
	hits := hitsIn(in, total)
	opening := "cache.opening"
	if in.CacheSize == 0 {
		opening = "cache.opening.none"
	}
	return lesson.Working{
		Opening: v.Say(opening, "size", in.CacheSize),
		Steps:   lesson.EachOf(cache.Steps(in), func(_ int, step cache.Step) string { return stepLine(v, step) }),
		Why:     v.Say("cache.why", "hits", hits, "misses", len(in.Cities)-hits, "total", total),
	}
}

// saving is what a hit saves against a miss.
const saving = cache.MissCost - cache.HitCost

func hitsIn(in cache.Input, total int) int { return (cache.MissCost*len(in.Cities) - total) / saving }

func stepLine(v *locale.Voice, step cache.Step) string {
	key := "cache.step.miss"
	if step.IsHit {
		key = "cache.step.hit"
	} else if step.Dropped {
		key = "cache.step.drop"
	}
	return v.Say(key, "city", cmp.Or(step.City, `""`), "total", step.Total, "oldest", cmp.Or(step.Oldest, `""`),
		"cache", chat.Code("["+strings.Join(step.Cache, " ")+"]"))
}

// generate requests only a few more names than the cache holds, so that hits, misses and drops all come often.
// Some names are parts of others.
func generate(g *gen.Gen, requests int) cache.Input {
	size := g.Edgy(0, min(requests/2, cache.MaxSize))
	names := []string{"Rome", "Oslo", "York", "NewYork", "LA", "Lagos", "Jeju", "Seoul", "Lima", "Pangyo", "Paris"}
	count := size + g.Between(1, 3)
	for len(names) < count {
		names = append(names, g.Word(g.Edgy(1, cache.MaxName), "abzABZ"))
	}
	mixesCase := g.OneIn(2)
	return cache.Input{CacheSize: size, Cities: gen.List(requests, func() string {
		city := gen.OneOf(g, names[:count]...)
		if mixesCase {
			return gen.OneOf(g, city, strings.ToLower(city), strings.ToUpper(city))
		}
		return city
	})}
}

func question(g *gen.Gen) cache.Input {
	size := gen.OneOf(g, 2, 2, 3)
	return cache.Input{CacheSize: size, Cities: strings.Split(g.Word(g.Between(5, 7), "AAaBBCD"[:4+size]), "")}
}

func pose(v *locale.Voice, in cache.Input) lesson.Posed {
	requests := chat.Code(strings.Join(in.Cities, " "))
	return lesson.Posed{Text: v.Say("cache.pose", "size", in.CacheSize, "requests", requests)}
}

// isPossible is true of a total that some number of hits gives. The first request is always a miss.
func isPossible(in cache.Input, total int) bool {
	hits := hitsIn(in, total)
	return hits >= 0 && hits < len(in.Cities) && total == cache.MissCost*len(in.Cities)-saving*hits
}
