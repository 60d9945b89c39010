package settings

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	zoneOption     = "timezone"
	languageOption = "language"
	roundOption    = "round_seconds"
	paceOption     = "pace"
	postOption     = "daily_post"
)

// The values of options, besides zones, languages and numbers.
const (
	defaultValue    = "default"
	openersLanguage = "opener"
	livePace        = "live"
	relaxedPace     = "relaxed"
)

// Command returns /settings.
func (s *Service) Command() chat.Command {
	return chat.Command{
		Name: "settings",
		Options: []chat.Option{
			{Name: zoneOption, About: "settings.about.timezone", Suggest: s.suggestZones},
			{Name: languageOption, About: "settings.about.language", Choices: s.languages()},
			{Name: roundOption, About: "settings.about.round_seconds"},
			{Name: paceOption, About: "settings.about.pace", Choices: []string{livePace, relaxedPace}},
			{Name: postOption, About: "settings.about.daily_post", Type: chat.FlagOption},
		},
		Private: func(*chat.Request) bool { return true },
		Handle:  s.handle,
	}
}

func (s *Service) languages() []string {
	choices := []string{openersLanguage}
	for _, voice := range s.Catalogue.Voices() {
		choices = append(choices, string(voice.Language))
	}
	return choices
}

func (s *Service) handle(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if len(r.Options) == 0 {
		row, err := store.Get(ctx, s.Store, func(tx groupdb.Tx) (groupdb.Settings, error) { return tx.Settings(r.Group) })
		return chat.Private(s.describe(r, row)), err
	}
	if !r.CanManage {
		return chat.Reply{}, chat.Refuse("settings.not_allowed")
	}
	var row groupdb.Settings
	err := s.Store.Write(ctx, func(tx groupdb.Tx) (err error) {
		row, err = s.change(tx, r)
		return err
	})
	return chat.Private(chat.Paragraphs(r.Say("settings.saved"), s.describe(r, row))), err
}

// suggestZones shows the time in each place, by which people can tell that it is theirs.
func (s *Service) suggestZones(_ context.Context, r *chat.Request) (reply chat.Reply, err error) {
	typed, now := r.Options[zoneOption], s.Now()
	offer := func(name, value string, zone *time.Location) {
		reply.Choices = append(reply.Choices,
			chat.Choice{Label: name + " · " + zone.String() + " · " + clock(now, zone), Value: value})
	}
	if fold(typed) == "" || s.meansDefault(typed) {
		offer(r.Say("settings.default_word"), defaultValue, s.Defaults.Zone)
	}
	for _, p := range searchPlaces(typed, chat.MostChoices-len(reply.Choices)) {
		if p.name == p.zone {
			p.name = cityOf(p.zone)
		}
		if zone, err := s.zones.load(p.zone); err == nil {
			offer(p.name, p.zone, zone)
		}
	}
	return reply, nil
}
