package league

import (
	"slices"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
)

const mostChampions = 3

// race is a group's week of dailies, as one person sees it.
type race struct {
	leaders   []groupdb.Racer
	ends      time.Time
	asker     chat.Person
	own       score
	champions champions // last week's
}

// score is somebody's week so far. Without points there is no place, and equals share one.
type score struct{ points, place int }

func scoreOf(tx groupdb.Tx, week groupdb.Week, person string) (score, error) {
	points, err := tx.WeekPoints(week, person)
	if err != nil || points == 0 {
		return score{}, err
	}
	ahead, err := tx.RacersAbove(week, points)
	return score{points, ahead + 1}, err
}

func (s *Service) readRace(tx groupdb.Tx, r *chat.Request) (race, error) {
	calendar, err := s.Dailies.CalendarOf(tx, r.Group)
	if err != nil {
		return race{}, err
	}
	week := calendar.Week(r.Group)
	found := race{ends: calendar.EndOf(week), asker: r.Person}
	found.leaders, err = s.racers(tx, week, pageSize)
	if err != nil {
		return race{}, err
	}
	found.own, err = scoreOf(tx, week, r.Person.ID)
	if err != nil {
		return race{}, err
	}
	found.champions, err = s.championsOf(tx, week.Previous())
	return found, err
}

// champions are the first few of the count who shared a week's first place.
type champions struct {
	first []groupdb.Racer
	count int
}

func (s *Service) championsOf(tx groupdb.Tx, week groupdb.Week) (found champions, err error) {
	racers, err := s.racers(tx, week, mostChampions)
	if err != nil || len(racers) == 0 {
		return found, err
	}
	best := racers[0].Points
	found.first = slices.DeleteFunc(racers, func(racer groupdb.Racer) bool { return racer.Points < best })
	found.count, err = tx.RacersAbove(week, best-1)
	return found, err
}

// Race gives the first few of a week, or "" if nobody has points.
func (s *Service) Race(tx groupdb.Tx, v *locale.Voice, week groupdb.Week) (string, error) {
	leaders, err := s.racers(tx, week, podiumSize)
	if err != nil || len(leaders) == 0 {
		return "", err
	}
	calendar, err := s.Dailies.CalendarOf(tx, week.Group)
	return chat.Lines(race{leaders: leaders, ends: calendar.EndOf(week)}.leaderLines(v, podiumSize)...), err
}

// Champions crowns the winners of a week that has just ended, or is "" if nobody had points.
func (s *Service) Champions(tx groupdb.Tx, v *locale.Voice, week groupdb.Week) (string, error) {
	found, err := s.championsOf(tx, week)
	return found.text(v, "race.crowned", mostChampions), err
}

func (s *Service) racers(tx groupdb.Tx, week groupdb.Week, limit int) ([]groupdb.Racer, error) {
	racers, err := tx.Racers(week, limit)
	for i, racer := range racers {
		racers[i].Name = s.Names.newest(week.Group, racer.UserID, racer.Name)
	}
	return racers, err
}

func (r race) leaderLines(v *locale.Voice, most int) []string {
	lines := []string{v.Say("race.title", "when", chat.Countdown(r.ends))}
	place := 1
	for i, racer := range r.leaders[:min(len(r.leaders), most)] {
		if i > 0 && racer.Points < r.leaders[i-1].Points {
			place = i + 1
		}
		lines = append(lines, format.Medal(place)+" "+format.Name(v, racer.Name, i+1)+" · "+pointsText(v, racer.Points))
	}
	return lines
}

func (r race) text(v *locale.Voice, most int) string {
	lines := r.leaderLines(v, most)
	if len(r.leaders) == 0 {
		lines = append(lines, v.Say("race.empty"))
	}
	if r.own.points > 0 {
		lines = append(lines, chat.Small(v.Say("league.own", "name", format.OnlyName(v, r.asker.Name),
			"place", r.own.place, "rating", pointsText(v, r.own.points))))
	}
	return chat.Lines(chat.Lines(lines...), r.champions.text(v, "race.champions", most), chat.Small(v.Say("race.legend")))
}

func (c champions) text(v *locale.Voice, key string, most int) string {
	if c.count == 0 {
		return ""
	}
	var names []string
	for _, champion := range c.first[:min(len(c.first), most)] {
		names = append(names, format.OnlyName(v, champion.Name))
	}
	list := strings.Join(names, ", ")
	if more := c.count - len(names); more > 0 {
		list += " " + v.Say("person.more", "more", more)
	}
	return v.Say(key, "names", list, "points", pointsText(v, c.first[0].Points), "count", c.count)
}

func pointsText(v *locale.Voice, points int) string { return v.Say("race.points", "count", points) }
