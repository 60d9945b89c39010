package traffic

import (
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/traffic"
)

func mistakes() []lesson.Mistake[traffic.Input, int] {
	return []lesson.Mistake[traffic.Input, int]{
		lesson.Wrong("one_millisecond_wide", scan{extra: 1}.solve, scan{extra: 2}.solve),
		lesson.Wrong("instant_overlap", scan{extra: 1 - traffic.Width}.solve),
		lesson.Wrong("windows_at_starts", scan{triesStarts: true, skipsEnds: true}.solve),
		lesson.Wrong("misses_long_requests",
			scan{needsEdge: true, triesStarts: true}.solve, scan{needsEdge: true}.solve),
		lesson.Wrong("breaks_early", scan{breaksEarly: true}.solve),
		lesson.Wrong("float_truncation",
			scan{truncatesDuration: true}.solve, scan{truncatesDuration: true, truncatesEnd: true}.solve).Accepted(),
	}
}

// scan tries some windows against every request. The zero value is the right one.
type scan struct {
	extra                           int // the milliseconds that a window is too wide
	triesStarts, skipsEnds          bool
	needsEdge, breaksEarly          bool
	truncatesDuration, truncatesEnd bool
}

func (s scan) solve(in traffic.Input) (best int) {
	requests := s.read(in)
	for _, request := range requests {
		if s.triesStarts {
			best = max(best, s.count(requests, request.Start))
		}
		if !s.skipsEnds {
			best = max(best, s.count(requests, request.End))
		}
	}
	return best
}

func (s scan) read(in traffic.Input) []traffic.Request {
	const minute = 60_000
	requests := traffic.Requests(in)
	for i := range requests {
		request := &requests[i]
		if s.truncatesDuration {
			request.Duration = throughFloat(request.Duration)
		}
		if s.truncatesEnd {
			request.End = request.End/minute*minute + throughFloat(request.End%minute)
		}
		request.Start = request.End - request.Duration + 1
	}
	return requests
}

func throughFloat(milliseconds int) int { return int(float64(milliseconds) / 1000 * 1000) }

func (s scan) count(requests []traffic.Request, from int) (count int) {
	to := from + traffic.Width - 1 + s.extra
	for _, request := range requests {
		if s.breaksEarly && request.Start > to {
			break
		}
		spans := request.Start < from && request.End > to
		if request.End >= from && request.Start <= to && (!s.needsEdge || !spans) {
			count++
		}
	}
	return count
}
