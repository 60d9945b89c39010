package league

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/daily"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	pageRoute            = "ranks"
	pageSize, podiumSize = 10, 3
)

// Service answers /leaderboard and /stats.
type Service struct {
	Games   puzzle.List
	Store   groupdb.DB
	Dailies *daily.Service
	// NightsWon counts a person's titles in a group.
	NightsWon func(tx *store.Tx, group, person string) (int, error)
	Names     *Names
	Now       func() time.Time
	// Studied tells what a person has passed, and what only they may see of it.
	Studied func(ctx context.Context, v *locale.Voice, group, person string) (public, private string, err error)
	// StudyRanking lists the first few of a group's studying members and the asker, or is "".
	StudyRanking func(tx *store.Tx, v *locale.Voice, group, asker string, most int) (string, error)
}

// Leaderboard returns /leaderboard.
func (s *Service) Leaderboard() chat.Command {
	return chat.Command{Name: "leaderboard", Options: []chat.Option{s.Games.Option(false)},
		Handle: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
			return s.leaderboard(ctx, r, r.Options[puzzle.GameOption], 0)
		}}
}

// pageControl is the arguments of a button that turns a page.
type pageControl struct {
	Game string
	Page int
	// Rest is a step, and after a colon whose leaderboard it is, which the first buttons did not say.
	// The step is never read: two buttons may lead to the same page, and Discord wants their ids to differ.
	Rest string
}

// Routes answers the buttons that turn pages.
func (s *Service) Routes() chat.Routes {
	turn := func(ctx context.Context, r *chat.Request, c pageControl) (chat.Reply, error) {
		reply, err := s.leaderboard(ctx, r, c.Game, c.Page)
		_, owner, isOwned := strings.Cut(c.Rest, ":")
		reply.Update = !isOwned || owner == r.Person.ID
		reply.Message.Private = !reply.Update
		return reply, err
	}
	return chat.Routes{pageRoute: {Handle: chat.With(turn)}}
}

func (s *Service) leaderboard(
	ctx context.Context, r *chat.Request, name string, page int,
) (reply chat.Reply, err error) {
	err = s.Store.Read(ctx, func(tx groupdb.Tx) error {
		if name == "" {
			reply.Message, err = s.podiums(tx, r)
			return err
		}
		game, err := s.Games.Find(name)
		if err == nil {
			reply.Message, err = s.page(tx, r, game, page)
		}
		return err
	})
	return reply, err
}

// podiums shows as many of each ranking's first ten as one message has room for.
func (s *Service) podiums(tx groupdb.Tx, r *chat.Request) (m chat.Message, err error) {
	for _, most := range []int{pageSize, pageSize / 2, podiumSize, 1} {
		m, err = s.overview(tx, r, most)
		if err != nil || chat.Length(chat.Shown(m.Text)) <= chat.MaxText {
			break
		}
	}
	return m, err
}

// overview leaves out each ranking that has nobody in it.
func (s *Service) overview(tx groupdb.Tx, r *chat.Request, most int) (chat.Message, error) {
	week, err := s.readRace(tx, r)
	if err != nil {
		return chat.Message{}, err
	}
	var parts []string
	if len(week.leaders) > 0 || week.champions.count > 0 {
		parts = append(parts, week.text(r.Voice, most))
	}
	var played puzzle.List
	for _, game := range s.Games {
		lines, err := s.ranking(tx, r, game, 0, most)
		wasPlayed, unread := tx.HasStandings(s.ladder(r.Group, game).League)
		if err := cmp.Or(err, unread); err != nil {
			return chat.Message{}, err
		} else if wasPlayed {
			parts = append(parts, chat.Lines(puzzle.Heading(r.Voice, game.Name), lines))
			played = append(played, game)
		}
	}
	studied, err := s.StudyRanking(tx.Tx, r.Voice, r.Group, r.Person.ID, most)
	sections := cmp.Or(chat.Paragraphs(append(parts, studied)...), r.Say("stats.none"))
	return chat.Message{
		Text: chat.Paragraphs(r.Say("league.title"), sections),
		Rows: played.Buttons(r.Voice, func(game string) chat.Control {
			return chat.ControlOf(pageRoute, pageControl{Game: game, Rest: ":" + r.Person.ID})
		}),
	}, err
}

func (s *Service) page(tx groupdb.Tx, r *chat.Request, game puzzle.Puzzle, page int) (chat.Message, error) {
	size, err := tx.LadderSize(s.ladder(r.Group, game))
	if err != nil {
		return chat.Message{}, err
	}
	last := chat.PageCount(size, pageSize) - 1
	page = min(page, last)
	lines, err := s.ranking(tx, r, game, page*pageSize, pageSize)
	turn := func(key string, to int) chat.Button {
		return chat.Button{
			Control: chat.ControlOf(pageRoute, pageControl{game.Name, max(to, 0), strconv.Itoa(to-page) + ":" + r.Person.ID}),
			Label:   r.Say(key), Disabled: to < 0 || to > last,
		}
	}
	all := chat.Button{Control: chat.NewControl(pageRoute, "", "0", "", r.Person.ID), Label: r.Say("league.all")}
	heading := r.Say("league.only_page")
	buttons := chat.Buttons(all)
	if last > 0 {
		heading = r.Say("league.page", "page", page+1, "pages", last+1)
		buttons = chat.Buttons(turn("page.previous", page-1), turn("page.next", page+1), all)
	}
	return chat.Message{
		Text: chat.Lines(puzzle.Heading(r.Voice, game.Name)+heading, lines,
			chat.Small(r.Say("league.legend")), chat.Small(r.Say("league.legend.away", "days", activeDays))),
		Rows: []chat.Row{buttons},
	}, err
}

// ranking lists a stretch of a league, and the asker's place.
func (s *Service) ranking(tx groupdb.Tx, r *chat.Request, game puzzle.Puzzle, offset, limit int) (string, error) {
	ladder := s.ladder(r.Group, game)
	standings, err := tx.Standings(ladder, offset, limit)
	if err != nil {
		return "", err
	} else if len(standings) == 0 {
		return emptyText(tx, r.Voice, ladder.League, game)
	}
	place, err := tx.Place(ladder, standings[0])
	if err != nil {
		return "", err
	}
	var lines []string
	for i, standing := range standings {
		if i > 0 && (standing.Rating != standings[i-1].Rating || standing.Wins != standings[i-1].Wins) {
			place = offset + i + 1
		}
		mark := "▫️"
		if standing.Rated() {
			mark = format.Medal(place)
		}
		name := format.Name(r.Voice, s.Names.newest(r.Group, standing.UserID, standing.Name), offset+i+1)
		lines = append(lines, mark+" "+name+" · "+record(r.Voice, standing))
	}
	own := r.Say("league.unplaced", "name", format.OnlyName(r.Voice, r.Person.Name))
	standing, place, err := placed(tx, ladder, r.Person.ID)
	switch {
	case place > 0:
		own = r.Say("league.own", "name", format.OnlyName(r.Voice, r.Person.Name),
			"place", place, "rating", ratingText(r.Voice, standing))
	case standing.Rated():
		own = r.Say("league.own.away", "name", format.OnlyName(r.Voice, r.Person.Name))
	case standing.Games > 0:
		own = r.Say("league.own.unrated", "name", format.OnlyName(r.Voice, r.Person.Name))
	}
	return chat.Lines(append(lines, chat.Small(own))...), err
}

func ratingText(v *locale.Voice, s groupdb.Standing) string {
	if !s.Rated() {
		return v.Say("league.unrated")
	}
	return format.Rating(v, ratingOf(s).shown(), ratingOf(s).provisional())
}

func record(v *locale.Voice, s groupdb.Standing) string {
	return v.Say("league.record", "rating", ratingText(v, s), "wins", s.Wins, "games", s.Games)
}
