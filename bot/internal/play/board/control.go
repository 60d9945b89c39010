package board

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/view"
)

const pressRoute, formRoute = "table", "tform"

// The table's own verbs, beside those of its game. Posted messages hold these values.
const (
	verbJoin      view.Verb = "join"
	verbStart     view.Verb = "start"
	verbStartNow  view.Verb = "now"
	verbLeave     view.Verb = "leave"
	verbForfeit   view.Verb = "forfeit"
	verbStay      view.Verb = "stay"
	verbComputers view.Verb = "cpu"
	verbView      view.Verb = "hand" // once only for cards
	verbKey       view.Verb = "key"
	verbUndo      view.Verb = "undo"
	verbFire      view.Verb = "fire"
	verbLower     view.Verb = "lower"
	verbQueue     view.Verb = "next"
	verbRematch   view.Verb = "rematch"
	verbPings     view.Verb = "pings"
	verbReview    view.Verb = "review"
)

// control carries the round and not the table's version, so that simultaneous presses all count.
type control struct {
	verb    view.Verb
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

const ownMark = "p"

func (e Edition) String() string {
	if e.IsOwn {
		return ownMark + strconv.Itoa(e.Number)
	}
	return strconv.Itoa(e.Number)
}

// ParseEdition reads what String wrote, or returns chat.ErrUnknownControl.
func ParseEdition(text string) (Edition, error) {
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
	edition, err := ParseEdition(args[3])
	return control{view.Verb(args[0]), args[1], round[0], edition, args[4]}, err
}
