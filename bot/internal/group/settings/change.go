package settings

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
)

const minRoundSeconds, maxRoundSeconds = 10, 300

// change stores all that is wished, or refuses and stores none.
func (s *Service) change(tx groupdb.Tx, r *chat.Request, wished wishes) (groupdb.Settings, error) {
	row, err := tx.LockSettings(r.Group)
	if err != nil {
		return row, err
	}
	if isFirst, err := tx.FirstDelivery(r.ID, s.Now()); err != nil || !isFirst {
		return row, err // a repeat must not undo a later change
	}
	before := s.InForce(row).Zone
	for _, setter := range []struct {
		option string
		set    func(row *groupdb.Settings, value string) error
	}{{zoneOption, s.setZone}, {languageOption, s.setLanguage}, {roundOption, s.setRound}, {paceOption, setPace}} {
		if value, isGiven := wished[setter.option]; isGiven {
			if err := setter.set(&row, strings.TrimSpace(value)); err != nil {
				return row, err
			}
		}
	}
	zone := s.InForce(row).Zone
	now := s.Now()
	if zone.String() != before.String() {
		Schedule(&row.Post, zone, now)
		if err := markShortDays(tx, r.Group, now.In(before), now.In(zone)); err != nil {
			return row, err
		}
	}
	if value, isGiven := wished[postOption]; isGiven {
		if err := setPost(&row.Post, r, value, now.In(zone)); err != nil {
			return row, err
		}
	}
	return row, tx.SaveSettings(row)
}

func (s *Service) meansDefault(value string) bool {
	return slices.ContainsFunc(s.Catalogue.Voices(), func(v *locale.Voice) bool {
		return fold(value) == fold(v.Say("settings.default_word"))
	})
}

// severalZones is the error of a name that has several.
type severalZones []*time.Location

func (severalZones) Error() string { return "the name has several time zones" }

func (s *Service) setZone(row *groupdb.Settings, value string) error {
	if s.meansDefault(value) {
		row.Zone = ""
		return nil
	}
	zones := s.zones.distinct(zonesCalled(value), s.Now())
	if len(zones) == 0 {
		if near := searchPlaces(value, 1); len(near) > 0 && fold(value) != "" {
			return chat.Refuse("settings.near_zone", "text", quote(value), "zone", chat.Code(near[0].zone))
		}
		return chat.Refuse("settings.bad_zone", "text", quote(value))
	}
	if len(zones) > 1 {
		return severalZones(zones)
	}
	row.Zone = zones[0].String()
	return nil
}

func (s *Service) setLanguage(row *groupdb.Settings, value string) error {
	if !slices.Contains(s.languages(), value) {
		return chat.Refuse("settings.bad_choice", "text", quote(value), "choices", strings.Join(s.languages(), ", "))
	}
	row.Language = value
	if value == openersLanguage {
		row.Language = ""
	}
	return nil
}

func (s *Service) setRound(row *groupdb.Settings, value string) error {
	if s.meansDefault(value) {
		row.RoundSeconds = 0
		return nil
	}
	seconds, err := strconv.Atoi(value)
	if err != nil || seconds < minRoundSeconds || seconds > maxRoundSeconds {
		return chat.Refuse("settings.bad_round", "text", quote(value), "least", minRoundSeconds, "most", maxRoundSeconds)
	}
	row.RoundSeconds = seconds
	return nil
}

func setPace(row *groupdb.Settings, value string) error {
	if value != livePace && value != relaxedPace {
		return chat.Refuse("settings.bad_choice", "text", quote(value), "choices", livePace+", "+relaxedPace)
	}
	row.Relaxed = value == relaxedPace
	return nil
}

// setPost takes the time on the group's clock.
func setPost(post *groupdb.MorningPost, r *chat.Request, value string, now time.Time) error {
	switch isOn, _ := strconv.ParseBool(value); {
	case !isOn:
		Stop(post, "")
	case !r.CanPost:
		return chat.Refuse("settings.cannot_post")
	default:
		*post = groupdb.MorningPost{
			Channel: r.Channel, Language: string(r.Language), Since: groupdb.DayOf(now), Day: post.Day,
		}
		Schedule(post, now.Location(), now)
	}
	return nil
}

// markShortDays excuses the dates that lose hours as a group's clock jumps ahead. A jump back takes none away.
func markShortDays(tx groupdb.Tx, group string, from, to time.Time) error {
	_, oldOffset := from.Zone()
	if _, newOffset := to.Zone(); newOffset <= oldOffset {
		return nil
	}
	for day := groupdb.DayOf(from); day <= groupdb.DayOf(to); day++ {
		if err := tx.MarkShortDay(group, day); err != nil {
			return err
		}
	}
	return nil
}

func quote(typed string) string {
	const room = 60
	if typed == "" {
		typed = " "
	}
	return chat.Code(chat.Clip(typed, room))
}
