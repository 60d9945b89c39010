// Package settings is what a group chooses for itself with /settings, over the operator's defaults.
package settings

import (
	"cmp"
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store"
)

// Group is the settings in force in a server or a DM.
type Group struct {
	// Zone is where the group's day turns at midnight.
	Zone *time.Location
	// Language is that of its boards, or empty for the language of whoever opens one.
	Language locale.Language
	// Round is the usual length of a live round.
	Round time.Duration
	// Relaxed is set if its tables are relaxed unless /play says otherwise.
	Relaxed bool
}

// Service reads each group's settings, and answers /settings.
type Service struct {
	Store     groupdb.DB
	Catalogue *locale.Catalogue
	// Defaults are the operator's settings.
	Defaults Group
	Now      func() time.Time

	zones zoneCache
}

// Of returns a group's settings.
func (s *Service) Of(tx groupdb.Tx, group string) (Group, error) {
	row, err := tx.Settings(group)
	return s.InForce(row), err
}

// Read is Of for a caller outside a transaction.
func (s *Service) Read(ctx context.Context, group string) (Group, error) {
	return store.Get(ctx, s.Store, func(tx groupdb.Tx) (Group, error) { return s.Of(tx, group) })
}

// InForce fills in what a group has left to the operator.
func (s *Service) InForce(row groupdb.Settings) Group {
	g := s.Defaults
	g.Language = locale.Language(row.Language)
	g.Relaxed = row.Relaxed
	g.Round = cmp.Or(time.Duration(row.RoundSeconds)*time.Second, g.Round)
	// A zone that a later time zone database has dropped gives way to the default, and stops nobody playing.
	if zone, err := s.zones.load(row.Zone); row.Zone != "" && err == nil {
		g.Zone = zone
	}
	return g
}

// PostHour is when the morning post is due, on the group's clock.
const PostHour = 9

// Schedule makes a morning post that is on wait for the next 9:00 of a date that has had none.
func Schedule(post *groupdb.MorningPost, zone *time.Location, now time.Time) {
	if post.Channel == "" {
		return
	}
	day := max(groupdb.DayOf(now.In(zone)), post.Day+1)
	if !day.At(PostHour, zone).After(now) {
		day++
	}
	post.Due = day.At(PostHour, zone)
}

// Stop turns a morning post off. It keeps the last date posted, so that turning it on again repeats none.
func Stop(post *groupdb.MorningPost, cause groupdb.StopCause) {
	*post = groupdb.MorningPost{Day: post.Day, Stopped: cause}
}
