package board

import (
	"context"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
)

// The verbs by which a host sets a table up, and by which players stop one. Posted messages hold these values.
const (
	verbLength  playable.Verb = "length" // its value is the number of questions
	verbRated   playable.Verb = "rated"  // its value says whether the game is to be rated
	verbPause   playable.Verb = "pause"
	verbResume  playable.Verb = "resume"
	verbWantOff playable.Verb = "want_off" // its value says whether the presser asks, or takes that back
)

// optionsRow has a button for each of a lobby's options. Each is labelled with what holds, and changes it.
func (s *Service) optionsRow(b tableView) chat.Row {
	rated := chat.Button{Control: b.control(verbRated, "false").on(pressRoute), Label: b.v.Say("table.rated"), Emoji: "🏅"}
	if b.IsUnrated {
		rated = chat.Button{Control: b.control(verbRated, "true").on(pressRoute), Label: b.v.Say("table.unrated"), Emoji: "☕"}
	}
	game, isThemed := s.themed(b.Game)
	if !isThemed {
		return chat.Buttons(rated)
	}
	lengths := game.Lengths()
	at := max(slices.Index(lengths, b.Length), 0)
	return chat.Buttons(rated, chat.Button{
		Control: b.control(verbLength, strconv.Itoa(lengths[(at+1)%len(lengths)])).on(pressRoute),
		Label:   b.v.Say("table.questions", "count", lengths[at]), Emoji: "🔢",
	})
}

func (p tablePress) chooseLength(ctx context.Context) (chat.Reply, error) {
	seen, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return chat.Reply{}, err
	}
	length, _ := strconv.Atoi(p.c.Value)
	if game, isThemed := p.themed(seen.Game); !isThemed || !slices.Contains(game.Lengths(), length) {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	return p.apply(ctx, rules.ChooseQuestions{Person: p.r.Person.ID, Length: length})
}

// stopButtons are the ways in which a player can stop a running game, short of leaving it.
func (b tableView) stopButtons(seat int) (buttons []chat.Button) {
	if b.Phase != rules.Playing || b.IsAtNight || seat < 0 || b.Seats[seat].Dropped > 0 {
		return nil
	}
	if !b.Pace.IsSlow && !b.IsPaused() && !b.Seats[seat].HasPaused {
		buttons = append(buttons, b.button(verbPause, "table.button.pause"))
	}
	return append(buttons, b.wantOffButton(!b.Seats[seat].WantsOff))
}

func (b tableView) wantOffButton(asks bool) chat.Button {
	label := b.v.Say("table.button.play_on")
	if asks {
		label = b.v.Say("table.button.call_off")
	}
	return newButton(b.control(verbWantOff, strconv.FormatBool(asks)).on(pressRoute), verbWantOff, label)
}

// wantingOff names those who have asked to call the game off, or is "".
func (b tableView) wantingOff() string {
	var seats []int
	for i, s := range b.Seats {
		if s.WantsOff && s.Dropped == 0 {
			seats = append(seats, i)
		}
	}
	if seats == nil {
		return ""
	}
	return b.v.Say("table.wants_off", "names", playable.Names(b.shortName).Of(seats))
}
