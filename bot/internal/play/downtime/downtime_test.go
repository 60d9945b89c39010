package downtime

import (
	"strconv"
	"strings"
	"testing"
	"time"
)

// wires is a gateway on which a group's name is its shard. A probe is answered a second later, unless the shard is mute.
type wires struct{ probed, mute [2]bool }

func (*wires) ShardOf(group, _ string) int { shard, _ := strconv.Atoi(group); return shard }
func (w *wires) Probe(shard int)           { w.probed[shard] = true }

// closesAt plays events such as "110:drop0", and returns the second in which a round of 60 s on shard 0, due at 160, runs out.
func closesAt(events string) int {
	second, gateway, isServed, isFrozen := 0, &wires{}, true, false
	at := func(second int) time.Time { return time.Unix(int64(1000+second), 0) }
	ledger := NewLedger(func() time.Time { return at(second) })
	ledger.Listen(gateway, 2)
	for ; second < 1000; second++ {
		for event := range strings.FieldsSeq(events) {
			when, what, _ := strings.Cut(event, ":")
			if when != strconv.Itoa(second) {
				continue
			}
			shard := int(what[len(what)-1] & 1)
			switch strings.TrimRight(what, "01") {
			case "hear":
				gateway.mute[shard] = false
				ledger.Heard(shard)
			case "drop", "giveup":
				ledger.Lost(shard, what[0] == 'g')
			case "mute":
				gateway.mute[shard] = true
			case "database":
				isServed = !isServed
			case "freeze":
				isFrozen = !isFrozen
			}
		}
		if isFrozen {
			continue
		}
		if gateway.probed[0] && !gateway.mute[0] {
			gateway.probed[0] = false
			ledger.Heard(0)
		}
		if ledger.Reached(isServed); ledger.HasRunOut(Round{Group: "0", Due: at(160), Length: time.Minute}) {
			return second
		}
	}
	return -1
}

func TestARoundGetsItsTimeAndNoMore(t *testing.T) {
	for _, c := range []struct {
		name, events string
		want         int
	}{
		{"all is well, which a probe shows", "0:hear0", 161},
		{"a press after the deadline shows it too", "0:hear0 160:hear0", 160},
		{"never connected", "0:hear1", -1},
		{"a blip", "0:hear0 110:drop0 113:hear0", 164},
		{"blips add up", "0:hear0 110:drop0 113:hear0 162:drop0 166:hear0", 168},
		{"a blip before the round", "0:hear0 10:drop0 90:hear0", 161},
		{"a blip across its start", "0:hear0 90:drop0 105:hear0", 166},
		{"a blip just after its end", "0:hear0 159:mute0 162:drop0 200:hear0", 200},
		{"another shard's blip", "0:hear0 0:hear1 110:drop1 150:hear1", 161},
		{"still down", "0:hear0 159:drop0", -1},
		{"mute", "0:hear0 130:mute0", -1},
		{"mute, then back", "0:hear0 130:hear0 130:mute0 170:giveup0 171:hear0", 202},
		{"a start gives the whole round again", "150:hear0", 211},
		{"the database", "0:hear0 120:database 140:database", 181},
		{"outages that overlap count once", "0:hear0 120:database 130:drop0 140:database 145:hear0", 186},
		{"a frozen process", "0:hear0 121:freeze 300:freeze", 341},
	} {
		if got := closesAt(c.events); got != c.want {
			t.Errorf("%s: the round closes at %d, want %d", c.name, got, c.want)
		}
	}
}
