// Package daily runs the daily and practice puzzles, and their streaks. It knows no particular game.
package daily

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/settings"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const maxTries = 3

// Posted messages hold these routes.
const (
	openRoute     = "daily"
	practiceRoute = "practice"
	enterRoute    = "puzzle"
	formRoute     = "pform"
	shareRoute    = "share"
)

// Service answers /daily and its controls.
type Service struct {
	Games    puzzle.List
	Store    groupdb.DB
	Settings *settings.Service
	Now      func() time.Time
	Outbox   *outbox.Outbox
	Log      *slog.Logger
	// Repainter keeps the group's message current, in the language of Catalogue that it was posted in.
	Repainter *live.Repainter
	Catalogue *locale.Catalogue
	// Race words a week's leaders in a few lines, and Champions who won it. Each is "" if nobody has points.
	Race, Champions func(tx groupdb.Tx, v *locale.Voice, week groupdb.Week) (string, error)
	// Random returns a generator for one request's own use. Puzzles are only as hard to foretell as it is.
	Random func() *rand.Rand
}

// Command returns /daily.
func (s *Service) Command() chat.Command {
	return chat.Command{
		Name:    "daily",
		Options: []chat.Option{s.Games.Option(false)},
		Private: func(r *chat.Request) bool { return r.Options[puzzle.GameOption] != "" },
		Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
			if name := r.Options[puzzle.GameOption]; name != "" {
				return s.open(ctx, r, name, Calendar.today)
			}
			return s.Summary(ctx, r)
		},
	}
}

// Routes answers the controls of puzzles.
func (s *Service) Routes() chat.Routes {
	opener := func(dayIn func(Calendar) groupdb.Day) chat.Route {
		return chat.Route{Handle: chat.With(func(ctx context.Context, r *chat.Request, game chat.One) (chat.Reply, error) {
			return s.open(ctx, r, game.Value, dayIn)
		})}
	}
	return chat.Routes{
		openRoute:     opener(Calendar.today),
		practiceRoute: opener(func(Calendar) groupdb.Day { return groupdb.Practice }),
		enterRoute:    {Handle: chat.With(s.enter)},
		formRoute:     {Handle: chat.With(s.openForm), OpensForm: chat.Always},
		pingsRoute:    {Handle: s.togglePings},
		shareRoute:    {Handle: chat.With(s.share)},
	}
}
