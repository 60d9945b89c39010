package board

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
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
	verbView      playable.Verb = "hand" // once only for cards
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
	verbRules     playable.Verb = "rules"
	verbStandings playable.Verb = "standings"
)

// control carries the round and not the table's version, so that simultaneous presses all count.
type control struct {
	verb    playable.Verb
	table   string
	round   int
	edition Edition // of the board that holds it
	value   string
}

// Edition tells a subject's messages apart. The zero Edition is of a private message that is no board.
type Edition struct {
	Number int
	IsOwn  bool // the board is one person's own view
}

func (e Edition) isPrivate() bool { return e.IsOwn || e == Edition{} }

const ownMark = "p"

func (e Edition) String() string {
	if e.IsOwn {
		return ownMark + strconv.Itoa(e.Number)
	}
	return strconv.Itoa(e.Number)
}

// parseEdition reads what String wrote, or returns chat.ErrUnknownControl.
func parseEdition(text string) (Edition, error) {
	digits, isOwn := strings.CutPrefix(text, ownMark)
	number, err := chat.Numbers(digits)
	if err != nil {
		return Edition{}, err
	}
	return Edition{number[0], isOwn}, nil
}

func (c control) on(route string) chat.Control {
	return chat.NewControl(route, string(c.verb), c.table, strconv.Itoa(c.round), c.edition.String(), c.value)
}

func parseControl(id chat.Control) (control, error) {
	args, err := id.Args(5)
	if err != nil {
		return control{}, err
	}
	round, err := chat.Numbers(args[2])
	if err != nil || args[1] != chat.CleanName(args[1]) {
		return control{}, chat.ErrUnknownControl
	}
	edition, err := parseEdition(args[3])
	return control{playable.Verb(args[0]), args[1], round[0], edition, args[4]}, err
}

// nightControl is one of a night's own. On a private question, whose edition is zero,
// Leave and Call off are the confirmation.
type nightControl struct {
	verb    playable.Verb
	night   string
	edition Edition // of the message that holds it
	page    int     // of the standings, from 0, or underMore
}

// underMore is the page of the private message behind More, whose Leave and Call off have yet to be confirmed.
const underMore = 1

func (c nightControl) isOnQuestion() bool { return c.edition == Edition{} }

func (c nightControl) isConfirmed() bool { return c.isOnQuestion() && c.page != underMore }

func (c nightControl) id() chat.Control {
	return chat.NewControl(nightRoute, string(c.verb), c.night, c.edition.String(), strconv.Itoa(c.page))
}

func parseNightControl(id chat.Control) (nightControl, error) {
	args, err := id.Args(4)
	if err != nil {
		return nightControl{}, err
	}
	page, err := chat.Numbers(args[3])
	if err != nil || args[1] != chat.CleanName(args[1]) {
		return nightControl{}, chat.ErrUnknownControl
	}
	edition, err := parseEdition(args[2])
	return nightControl{playable.Verb(args[0]), args[1], edition, page[0]}, err
}
