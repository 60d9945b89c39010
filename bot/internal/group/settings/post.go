package settings

import (
	"time"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
)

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
