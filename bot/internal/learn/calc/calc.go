// Package calc answers the calculators and help. It needs no database.
package calc

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
)

const (
	inputOption   = "input"
	answerOption  = "answer"
	privateOption = "private"
	pictureOption = "picture"
	revealOption  = "reveal"
)

// keyRoom is kept for the line that says how to read a picture.
const keyRoom = 210

type calculator struct {
	game     puzzle.Puzzle
	pictures *PictureLimit
}

// Command returns a game's calculator.
func Command(game puzzle.Puzzle, pictures *PictureLimit) chat.Command {
	c := calculator{game, pictures}
	return chat.Command{
		Name: game.Name,
		Options: []chat.Option{
			{Name: inputOption, About: game.Name + ".input", Required: true},
			{Name: answerOption, About: "option.answer.about"},
			{Name: privateOption, About: "option.private.about", Type: chat.FlagOption},
			{Name: pictureOption, About: "option.picture.about", Type: chat.FlagOption},
			{Name: revealOption, About: "option.reveal.about", Type: chat.FlagOption},
		},
		Handle:  c.explain,
		Suggest: c.suggest,
		Private: func(r *chat.Request) bool { return r.Flag(privateOption, false) },
	}
}

func (c calculator) explain(_ context.Context, r *chat.Request) (chat.Reply, error) {
	text := c.withoutRemark(r.Voice, r.Options[inputOption])
	cases, err := c.game.Find(paste.New(text))
	if err != nil {
		return refuseInput(r.Voice, c.game, text, err)
	}
	q := question{Request: r, text: text, pictures: c.pictures}
	for _, found := range cases {
		q.cases = append(q.cases, gameCase{found, c.game})
	}
	return q.answer()
}

// gameCase is a case, and the game that it belongs to.
type gameCase struct {
	puzzle.Case
	game puzzle.Puzzle
}

// question is the cases that somebody asks about, and the text that they stand in.
type question struct {
	*chat.Request
	text     string
	cases    []gameCase
	pictures *PictureLimit
}

func (q question) reveals() bool { return q.Flag(revealOption, true) }

func (q question) answer() (chat.Reply, error) {
	if len(q.cases) > 1 {
		return q.answerSeveral(), nil
	}
	only := q.cases[0]
	if only.Err != nil {
		return refuseInput(q.Voice, only.game, q.text, only.Err)
	}
	if own := q.Options[answerOption]; own != "" {
		if _, err := only.game.ReadAnswer(own); err != nil {
			return refuseAnswer(q.Voice, only.game, own, err)
		}
		only.Answer = own
	}
	d := verdictOn(only)
	if !q.reveals() && only.Answer == "" {
		return chat.Reply{}, chat.Refuse("calc.nothing_to_check")
	} else if !q.reveals() {
		reading := chat.Code(puzzle.Shorten(only.Input.String(), longestReading))
		return chat.Reply{
			Message: chat.Message{Text: chat.Lines(d.words(q.Voice, false), reading), Rows: d.rows(q.Voice)},
		}, nil
	}
	e := only.Input.Explain(q.Voice)
	message := chat.Message{Rows: d.rows(q.Voice)}
	message.Text, message.Files = q.explained(e, d, chat.MaxText-keyRoom)
	if q.CanAttach && q.Flag(pictureOption, true) {
		q.pictures.attach(e.Picture, &message)
	}
	return chat.Reply{Message: message}, nil
}

// explained gives the answer, the input as read, the verdict, and as much of the working as there is room for.
func (q question) explained(e puzzle.Explanation, d verdict, room int) (string, []chat.File) {
	head := chat.Lines(e.Answer, e.Reading(), d.words(q.Voice, true))
	working, files := e.Fit(q.Voice, room-chat.Length(head+"\n\n"), q.CanAttach)
	return chat.Paragraphs(head, working), files
}

func refuseInput(v *locale.Voice, game puzzle.Puzzle, text string, err error) (chat.Reply, error) {
	return refuse(v, v.Say("calc.bad_input"), text, err, invocation(v, game, game.Examples[0].Input))
}

func refuseAnswer(v *locale.Voice, game puzzle.Puzzle, text string, cause error) (chat.Reply, error) {
	example, err := puzzle.InputOf(game, game.Examples[0].Input)
	if err != nil {
		return chat.Reply{}, err
	}
	usage := invocation(v, game, example.String()) + " " + v.Say("option.answer") + ":" + string(example.Answer())
	return refuse(v, v.Say("calc.bad_answer"), text, cause, usage)
}

func refuse(v *locale.Voice, heading, text string, err error, usage string) (chat.Reply, error) {
	problem, ok := puzzle.Problem(v, text, err)
	if !ok {
		return chat.Reply{}, err
	}
	return chat.Private(chat.Lines(heading, problem, v.Say("calc.example", "example", chat.Code(usage)))), nil
}

func invocation(v *locale.Voice, game puzzle.Puzzle, input string) string {
	return "/" + v.Say(chat.Command{Name: game.Name}.NameKey()) + " " + input
}
