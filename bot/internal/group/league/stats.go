package league

import (
	"cmp"
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// Stats returns /stats.
func (s *Service) Stats() chat.Command {
	player := chat.Option{Name: "player", About: "option.player.about", Type: chat.PersonOption}
	return chat.Command{Name: "stats", Options: []chat.Option{player}, Handle: s.stats}
}

func (s *Service) stats(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	person := r.Person
	if r.Named.ID != "" {
		person = r.Named
	}
	studied, mistakes, err := s.Studied(ctx, r.Voice, r.Group, person.ID)
	if err != nil {
		return chat.Reply{}, err
	} else if person.ID == r.Person.ID {
		reply.Notice = mistakes
	}
	err = s.Store.Read(ctx, func(tx groupdb.Tx) error {
		var played []string
		for _, game := range s.Games {
			lines, err := gameStats(tx, r, s.ladder(r.Group, game), game, person)
			if err != nil {
				return err
			}
			played = append(played, lines)
		}
		tables := chat.Paragraphs(played...)
		nights, err := s.NightsWon(tx.Tx, r.Group, person.ID)
		if err != nil {
			return err
		} else if nights > 0 {
			tables = chat.Paragraphs(tables, r.Say("stats.nights_won", "nights", nights))
		}
		calendar, err := s.Dailies.CalendarOf(tx, r.Group)
		if err != nil {
			return err
		}
		streak, err := s.Dailies.StreakOf(tx, person.ID)
		if err != nil {
			return err
		}
		streaks := ""
		if streak.Best > 0 {
			streaks = r.Say("stats.streak", "count", streak.Current, "best", streak.Best)
		}
		dailies, err := dailyStats(tx, r, calendar, person.ID)
		sections := cmp.Or(chat.Paragraphs(tables, chat.Lines(streaks, dailies), studied), r.Say("stats.none"))
		reply.Message.Text = chat.Paragraphs(r.Say("stats.title", "name", format.OnlyName(r.Voice, person.Name)), sections)
		return err
	})
	return reply, err
}

func gameStats(
	tx groupdb.Tx, r *chat.Request, ladder groupdb.Ladder, game puzzle.Puzzle, person chat.Person,
) (string, error) {
	standing, place, err := placed(tx, ladder, person.ID)
	if err != nil || standing.Games == 0 {
		return "", err
	}
	figures := record(r.Voice, standing)
	if standing.Best.Valid {
		figures += " · " + r.Say(game.Name+".best", "best", standing.Best.V)
	}
	heading := puzzle.Heading(r.Voice, game.Name)
	if place > 0 {
		heading += r.Say("stats.place", "place", place)
	} else if standing.Rated() {
		heading += r.Say("stats.away")
	}
	lines := []string{heading, figures}
	rivalry, err := tx.Rivalry(ladder.League, person.ID, r.Person.ID)
	if rivalry != (groupdb.Rivalry{}) {
		lines = append(lines, r.Say("stats.versus", "name", format.OnlyName(r.Voice, r.Person.Name),
			"wins", rivalry.Wins, "draws", rivalry.Draws, "losses", rivalry.Losses))
	}
	return chat.Lines(lines...), err
}
