package nightboard

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/board"
)

const route = "night"

// verb is what a control does. Posted messages hold these values.
type verb string

const (
	verbJoin      verb = "join"
	verbStart     verb = "start"
	verbPlay      verb = "play"
	verbLeave     verb = "leave"
	verbCallOff   verb = "off"
	verbStay      verb = "stay"
	verbLower     verb = "lower"
	verbRules     verb = "rules"
	verbStandings verb = "standings"
	verbRematch   verb = "rematch"
)

// control is one of a night's own. On a private question, whose edition is zero, Leave and Call off are the confirmation.
type control struct {
	verb    verb
	night   string
	edition board.Edition // of the message that holds it
	page    int           // of the standings, from 0
}

func (c control) isOnQuestion() bool { return c.edition == board.Edition{} }

func (c control) id() chat.Control {
	return chat.NewControl(route, string(c.verb), c.night, c.edition.String(), strconv.Itoa(c.page))
}

func parseControl(id chat.Control) (control, error) {
	args, err := id.Args(4)
	if err != nil {
		return control{}, err
	}
	page, err := chat.Numbers(args[3])
	if err != nil || args[1] != chat.CleanName(args[1]) {
		return control{}, chat.ErrUnknownControl
	}
	edition, err := board.ParseEdition(args[2])
	return control{verb(args[0]), args[1], edition, page[0]}, err
}
