package league

import (
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/daily"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
)

const recentDays = 14

// dailyStats is the part of /stats under the streak: a person's races in the group, and their last days anywhere.
func dailyStats(tx groupdb.Tx, r *chat.Request, calendar daily.Calendar, person string) (string, error) {
	week := calendar.Week(r.Group)
	own, err := scoreOf(tx, week, person)
	if err != nil {
		return "", err
	}
	won, err := tx.WeeksWon(week, person)
	if err != nil {
		return "", err
	}
	var lines []string
	if own.points > 0 {
		lines = append(lines,
			r.Say("stats.week", "points", pointsText(r.Voice, own.points))+r.Say("stats.place", "place", own.place))
	}
	if won > 0 {
		lines = append(lines, r.Say("stats.weeks_won", "weeks", won))
	}
	recent, err := calendar.RecentPoints(tx, person, recentDays)
	return chat.Lines(append(lines, recentText(r.Voice, recent))...), err
}

func recentText(v *locale.Voice, points []int) string {
	if slices.Max(points) == daily.Unplayed {
		return ""
	}
	marks := make([]string, len(points))
	for i, scored := range points {
		marks[i] = strconv.Itoa(scored)
		if scored == daily.Unplayed {
			marks[i] = "-"
		}
	}
	return chat.Lines(v.Say("stats.recent", "days", len(points)),
		chat.Code(strings.Join(marks, " ")), chat.Small(v.Say("stats.recent.legend")))
}
