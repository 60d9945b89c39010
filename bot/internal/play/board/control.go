package board

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
)

const pressRoute, formRoute, nightRoute = "table", "tform", "night"

// The verbs of tables and nights, beside those of a game. Posted messages hold these values.
const (
	verbJoin      playable.Verb = "join"
	verbStart     playable.Verb = "start"
	verbStartNow  playable.Verb = "now"
	verbLeave     playable.Verb = "leave"
	verbForfeit   playable.Verb = "forfeit"
	verbEnd       playable.Verb = "end"
	verbStay      playable.Verb = "stay"
	verbComputers playable.Verb = "cpu"
	verbView      playable.Verb = "hand"
	verbLower     playable.Verb = "lower"
	verbQueue     playable.Verb = "next"
	verbRematch   playable.Verb = "rematch"
	verbPings     playable.Verb = "pings"
	verbReview    playable.Verb = "review"
	verbMore      playable.Verb = "more"
	verbTheme     playable.Verb = "theme"
	verbWorking   playable.Verb = "working"
	verbPlay      playable.Verb = "play"
	verbCallOff   playable.Verb = "off"
	verbGames     playable.Verb = "games"
	verbRules     playable.Verb = "rules"
	verbStandings playable.Verb = "standings"
)

// control is the arguments of a table's control.
// It carries the round and not the table's version, so that simultaneous presses all count.
type control struct {
	Verb    playable.Verb
	Table   string
	Round   int
	Edition live.Edition // of the board that holds it
	Value   string
}

func (c control) on(route string) chat.Control { return chat.ControlOf(route, c) }

// nightControl is the arguments of one of a night's own controls.
// On a private question, Leave and Call off are the confirmation.
type nightControl struct {
	Verb    playable.Verb
	Night   string
	Edition live.Edition // of the message that holds it
	Page    int          // of the standings, from 0
}

// The verbs behind More, which have yet to be confirmed.
const (
	verbAskLeave   playable.Verb = "ask_leave"
	verbAskCallOff playable.Verb = "ask_off"
)

// isConfirmed reports whether this is Leave or Call off on a private question. In older messages the buttons
// behind More have the same verbs, with a Page above 0 to say that they have yet to be confirmed.
func (c nightControl) isConfirmed() bool {
	return c.Edition.IsAside() && c.Page == 0 && (c.Verb == verbLeave || c.Verb == verbCallOff)
}

func (c nightControl) id() chat.Control { return chat.ControlOf(nightRoute, c) }
