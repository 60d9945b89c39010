package board

import (
	"context"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games"
)

// usePad presses a key, takes one back, or makes the move that they add up to.
func (p tablePress) usePad(ctx context.Context) (chat.Reply, error) {
	if p.c.verb == verbFire {
		return p.move(ctx, rules.Move{FromDraft: true})
	}
	key, err := strconv.ParseInt(p.c.value, 10, 64)
	if err != nil && p.c.verb == verbKey {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	return p.apply(ctx, rules.Draft{Person: p.r.Person.ID, Round: p.c.round, Key: games.Move(key), Undoes: p.c.verb == verbUndo})
}

func (b tableView) padRows(composer puzzle.Composer, seat int) []chat.Row {
	draft := b.DraftOf(seat)
	_, missing, _ := composer.Compose(draft)
	var keys []chat.Button
	for _, key := range composer.Keys() {
		keys = append(keys, chat.Button{Control: b.control(verbKey, strconv.FormatInt(int64(key.Move), 10)).on(pressRoute), Label: key.Label, Disabled: missing == 0})
	}
	undo, fire := b.button(verbUndo, "table.button.undo"), chat.Primary(b.button(verbFire, b.Game+".fire"))
	undo.Disabled, fire.Disabled = len(draft) == 0, missing > 0
	last := chat.Buttons(fire)
	for _, action := range composer.Shortcuts(b.v) {
		last.Buttons = append(last.Buttons, b.actionButton(action))
	}
	return append(chat.InRows(append(keys, undo)), last)
}

// draftText leaves the last word to a move that has been made, until a new one is begun.
func (b tableView) draftText(composer puzzle.Composer, seat int) string {
	if draft := b.DraftOf(seat); seat < 0 || b.Seats[seat].Move == nil || len(draft) > 0 {
		return composer.DescribeDraft(b.v, draft)
	}
	return ""
}
