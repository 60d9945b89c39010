package daily

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// The room, in Discord's units, that names may take before the rest are only counted.
const todayRoom, winnersRoom = 800, 150

// summaryMessage shows how a group is doing on a day.
func (s *Service) summaryMessage(tx groupdb.Tx, v *locale.Voice, summary groupdb.Summary) (chat.Message, error) {
	calendar, err := s.CalendarOf(tx, summary.Group)
	if err != nil {
		return chat.Message{}, err
	}
	today, err := tx.DayResults(summary.Group, summary.Day)
	if err != nil {
		return chat.Message{}, err
	}
	yesterday, err := tx.DayResults(summary.Group, summary.Day-1)
	if err != nil {
		return chat.Message{}, err
	}
	race, err := s.Race(tx, v, groupdb.Week{Group: summary.Group, Monday: summary.Day.Monday()})
	if err != nil {
		return chat.Message{}, err
	}
	days, err := tx.GroupStreak(summary.Group, summary.Day)
	streak := v.Say("daily.group.no_streak")
	next := ""
	if days > 0 {
		streak = v.Say("daily.group.streak", "count", days)
	}
	if summary.Day == calendar.today() {
		next = calendar.nextText(v)
	}
	text := chat.Paragraphs(chat.Lines(v.Say("daily.group.title", "date", date(summary.Day)), s.todayText(v, today)),
		s.winnersText(v, yesterday), race, chat.Lines(streak, next))
	return chat.Message{Text: text, Rows: s.Games.Buttons(v, chat.To(openRoute))}, err
}

// morningMessage opens the day after a summary's, with that summary's winners.
func (s *Service) morningMessage(tx groupdb.Tx, v *locale.Voice, summary groupdb.Summary) (chat.Message, error) {
	yesterday, err := tx.DayResults(summary.Group, summary.Day)
	if err != nil {
		return chat.Message{}, err
	}
	today, streak := summary.Day+1, ""
	tell := s.Race
	if today == today.Monday() {
		tell = s.Champions
	}
	race, err := tell(tx, v, groupdb.Week{Group: summary.Group, Monday: summary.Day.Monday()})
	if err != nil {
		return chat.Message{}, err
	}
	days, err := tx.GroupStreak(summary.Group, today)
	if days > 0 {
		streak = v.Say("daily.group.streak", "count", days)
	}
	text := chat.Paragraphs(chat.Lines(v.Say("daily.morning", "date", date(today)), v.Say("daily.morning.invite")),
		s.winnersText(v, yesterday), race, streak)
	rows := append(s.Games.Buttons(v, chat.To(openRoute)), chat.Buttons(pingsButton(v)))
	return chat.Message{Text: text, Rows: rows}, err
}

// todayText gives a line to each person, the most successful first. results come sorted by person.
func (s *Service) todayText(v *locale.Voice, results []groupdb.DayResult) string {
	type line struct {
		text  string
		merit int
	}
	var lines []line
	for len(results) > 0 {
		count := 1
		for count < len(results) && results[count].UserID == results[0].UserID {
			count++
		}
		next := line{text: "▫️ " + format.Name(v, results[0].Name, len(lines)+1)}
		for _, game := range s.Games {
			if i := slices.IndexFunc(results[:count], func(r groupdb.DayResult) bool { return r.Game == game.Name }); i >= 0 {
				next.text += " · " + puzzle.Emoji(v, game.Name) + " " + score(results[i].Outcome)
				if results[i].Solved {
					next.merit += 100 + results[i].Points()
				}
			}
		}
		lines = append(lines, next)
		results = results[count:]
	}
	if len(lines) == 0 {
		return v.Say("daily.group.nobody")
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.merit, a.merit) })
	texts := make([]string, len(lines))
	for i := range lines {
		texts[i] = lines[i].text
	}
	return format.Fit(v, texts, "\n", todayRoom)
}

// winnersText names, for each game, those who got the most points in it.
func (s *Service) winnersText(v *locale.Voice, results []groupdb.DayResult) string {
	var lines []string
	for _, game := range s.Games {
		var names []string
		var best groupdb.Outcome
		for _, result := range results {
			if result.Game != game.Name || !result.Solved || result.Points() < best.Points() {
				continue
			}
			if result.Points() > best.Points() {
				names = nil
				best = result.Outcome
			}
			names = append(names, format.OnlyName(v, result.Name))
		}
		if len(names) > 0 {
			lines = append(lines,
				puzzle.Emoji(v, game.Name)+" "+score(best)+" · "+format.Fit(v, names, ", ", winnersRoom))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return chat.Lines(v.Say("daily.group.yesterday"), chat.Lines(lines...))
}
