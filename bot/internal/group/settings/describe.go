package settings

import (
	"cmp"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
)

func clock(now time.Time, zone *time.Location) string { return now.In(zone).Format("15:04") }

func (s *Service) describe(r *chat.Request, row groupdb.Settings) string {
	g := s.InForce(row)
	pace := livePace
	hint := "settings.how_to_change"
	if g.Relaxed {
		pace = relaxedPace
	}
	if !r.CanManage {
		hint = "settings.who_may_change"
	}
	markDefault := func(line string, isDefault bool) string {
		if isDefault {
			return line + " " + r.Say("settings.is_default")
		}
		return line
	}
	return chat.Paragraphs(chat.Lines(
		r.Say("settings.heading"),
		markDefault(r.Say("settings.zone", "zone", chat.Code(g.Zone.String()),
			"time", clock(s.Now(), g.Zone)), row.Zone == ""),
		r.Say("settings.language", "language", r.Say(chat.ChoiceKey(cmp.Or(row.Language, openersLanguage)))),
		markDefault(r.Say("settings.round", "count", int(g.Round.Seconds())), row.RoundSeconds == 0),
		r.Say("settings.pace", "pace", r.Say(chat.ChoiceKey(pace))),
		describePost(r, row.Post),
	), chat.Small(r.Say(hint)))
}

func describePost(r *chat.Request, post groupdb.MorningPost) string {
	switch {
	case post.Channel == r.Channel:
		return r.Say("settings.post.here", "when", chat.Countdown(post.Due))
	case post.Channel != "":
		return r.Say("settings.post.elsewhere", "channel", "<#"+post.Channel+">", "when", chat.Countdown(post.Due))
	case post.Stopped == groupdb.PostRefused:
		return r.Say("settings.post.refused")
	case post.Stopped == groupdb.PostIgnored:
		return r.Say("settings.post.ignored")
	}
	return r.Say("settings.post.off")
}
