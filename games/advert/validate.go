package advert

import (
	"cmp"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// MaxLogs is the limit on the number of logs.
const MaxLogs = 300_000

// The faults of a time or a log. Text is all of it.
const (
	NoSuchTime games.Kind = "advert.no_such_time" // minutes or seconds are over 59
	TooShort   games.Kind = "advert.too_short"    // it lasts less than a second
	PastTheEnd games.Kind = "advert.past_the_end" // it does not fit within the video
)

const (
	timeForm = "HH:MM:SS"
	logForm  = timeForm + "-" + timeForm
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	video, videoFault := parseTime(in.PlayTime)
	advert, advertFault := parseTime(in.AdvTime)
	videoFault = cmp.Or(videoFault, misfit(Log{End: video}, video))
	advertFault = cmp.Or(advertFault, misfit(Log{End: advert}, video))
	err := cmp.Or(
		report(limit.Of("play_time"), videoFault, in.PlayTime, timeForm),
		report(limit.Of("adv_time"), advertFault, in.AdvTime, timeForm),
		limit.Of("logs").Entries(len(in.Logs), 1, MaxLogs))
	for i := 0; err == nil && i < len(in.Logs); i++ {
		log, fault := parseLog(in.Logs[i])
		err = report(limit.Of("logs", i), cmp.Or(fault, misfit(log, video)), in.Logs[i], logForm)
	}
	return err
}

func misfit(log Log, video int) games.Kind {
	switch {
	case log.End <= log.Start:
		return TooShort
	case log.End > video:
		return PastTheEnd
	}
	return ""
}

func report(place limit.Place, fault games.Kind, text, form string) error {
	switch fault {
	case "":
		return nil
	case games.BadForm:
		return place.Misshapen(text, form)
	}
	return place.Broken(games.InputError{Kind: fault, Text: text})
}

func parseLog(text string) (Log, games.Kind) {
	from, to, _ := strings.Cut(text, "-")
	start, startFault := parseTime(from)
	end, endFault := parseTime(to)
	return Log{start, end}, cmp.Or(startFault, endFault)
}

func parseTime(text string) (seconds int, fault games.Kind) {
	if len(text) != len(timeForm) || text[2] != ':' || text[5] != ':' {
		return 0, games.BadForm
	}
	for at := 0; at < len(text); at += len("HH:") {
		// A byte below '0' wraps round, so it too comes out above 9.
		tens, ones := text[at]-'0', text[at+1]-'0'
		if tens > 9 || ones > 9 {
			return 0, games.BadForm
		}
		if at > 0 && tens > 5 {
			fault = NoSuchTime
		}
		seconds = 60*seconds + int(10*tens+ones)
	}
	return seconds, fault
}
