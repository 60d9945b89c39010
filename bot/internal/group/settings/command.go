package settings

import (
	"context"
	"errors"
	"net/url"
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
		Private: chat.Always,
		Handle:  func(ctx context.Context, r *chat.Request) (chat.Reply, error) { return s.apply(ctx, r, r.Options) },
	}
}

func (s *Service) languages() []string {
	choices := []string{openersLanguage}
	for _, voice := range s.Catalogue.Voices() {
		choices = append(choices, string(voice.Language))
	}
	return choices
}

// wishes are the values that somebody has given, by option.
type wishes map[string]string

func (s *Service) apply(ctx context.Context, r *chat.Request, wished wishes) (chat.Reply, error) {
	if len(wished) == 0 {
		row, err := store.Get(ctx, s.Store, func(tx groupdb.Tx) (groupdb.Settings, error) { return tx.Settings(r.Group) })
		return chat.Private(s.describe(r, row)), err
	}
	if !r.CanManage {
		return chat.Reply{}, chat.Refuse("settings.not_allowed")
	}
	var row groupdb.Settings
	err := s.Store.Write(ctx, func(tx groupdb.Tx) (err error) {
		row, err = s.change(tx, r, wished)
		return err
	})
	if zones, isAmbiguous := errors.AsType[severalZones](err); isAmbiguous {
		return s.offerZones(r, wished, zones), nil
	}
	return chat.Private(chat.Paragraphs(r.Say("settings.saved"), s.describe(r, row))), err
}

const zoneRoute = "zone"

// Routes answers the buttons that offer zones, whose argument is the wishes as a URL's query.
func (s *Service) Routes() chat.Routes {
	pick := func(ctx context.Context, r *chat.Request, c chat.One) (chat.Reply, error) {
		query, err := url.ParseQuery(c.Value)
		if err != nil {
			return chat.Reply{}, chat.ErrUnknownControl
		}
		wished := wishes{}
		for option := range query {
			wished[option] = query.Get(option)
		}
		reply, err := s.apply(ctx, r, wished)
		reply.Update = true
		return reply, err
	}
	return chat.Routes{zoneRoute: {Handle: chat.With(pick)}}
}

// offerZones has each button repeat the command with one zone. It drops the other options where they have no room.
func (s *Service) offerZones(r *chat.Request, wished wishes, zones []*time.Location) chat.Reply {
	const mostOffered = 20
	var buttons []chat.Button
	note := ""
	for _, zone := range zones[:min(len(zones), mostOffered)] {
		query := url.Values{}
		for option, value := range wished {
			query.Set(option, value)
		}
		query.Set(zoneOption, zone.String())
		control := chat.NewControl(zoneRoute, query.Encode())
		if !control.Fits() {
			control = chat.NewControl(zoneRoute, zoneOption+"="+zone.String())
			note = r.Say("settings.several_zones.alone")
		}
		buttons = append(buttons, chat.Button{Control: control, Label: cityOf(zone.String()) + " · " + clock(s.Now(), zone)})
	}
	question := r.Say("settings.several_zones", "text", quote(wished[zoneOption]))
	return chat.Private(chat.Lines(question, note), chat.InRows(buttons)...)
}

// suggestZones shows the time in each place, by which people can tell that it is theirs.
func (s *Service) suggestZones(_ context.Context, r *chat.Request) (reply chat.Reply, err error) {
	typed := r.Options[zoneOption]
	now := s.Now()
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
