package board

import (
	"context"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

func (p tablePress) review(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return chat.Reply{}, err
	}
	seat := out.SeatOf(p.r.Person.ID)
	switch {
	case out.Phase != rules.Finished:
		return chat.Reply{}, chat.ErrUnknownControl
	case seat < 0:
		out.Refusal = rules.Bystander
		return p.answer(ctx, out, "")
	case out.Seats[seat].Played == 0:
		return p.answer(ctx, out, p.r.Say("table.nothing_to_review"))
	}
	note := ""
	if skipped := out.Seats[seat].Skipped; len(skipped) > 0 {
		note = chat.Small(p.r.Say("table.review_skipped", "rounds", format.Numbers(skipped, ", "), "count", len(skipped)))
	}
	review := chat.Lines(matchOf(out.Table).Review(p.r.Voice, seat), note)
	if match, examines := out.Match.(examiner); examines {
		return chat.Private(review, p.question(out).workingRows(match)...), nil
	} else if out.Night != "" { // whose boards soon move on
		return chat.Private(review), nil
	}
	return p.answer(ctx, out, review)
}

func (b tableView) workingRows(match examiner) []chat.Row {
	var buttons []chat.Button
	for i, name := range match.Worked() {
		buttons = append(buttons, chat.Button{
			Control: b.control(verbWorking, strconv.Itoa(i)).on(pressRoute),
			Label:   strconv.Itoa(i+1) + ". " + puzzle.Title(b.v, name),
		})
	}
	return chat.InRows(buttons)
}

func (p tablePress) showWorking(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return chat.Reply{}, err
	}
	match, examines := out.Match.(examiner)
	round, err := strconv.Atoi(p.c.Value)
	if err != nil || !examines || round < 0 || round >= len(match.Worked()) {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	working := match.Working(p.r.Voice, round)
	reply := chat.Reply{Message: working.Message(p.r.Voice, p.r.CanAttach)}
	if p.r.CanAttach {
		working.Picture.AttachTo(&reply.Message, p.Log)
	}
	return reply, nil
}

// examiner is a Match whose rounds each have a working, to be shown once it is over.
type examiner interface {
	// Worked names the puzzle of each round that was played.
	Worked() []string
	Working(v *locale.Voice, index int) puzzle.Explanation
}
