package calc

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// puzzleCase is a case, and the puzzle that it belongs to.
type puzzleCase struct {
	puzzle.Case
	puzzle puzzle.Puzzle
}

// manner is how somebody wants their cases answered.
type manner struct {
	IsPrivate, HasPicture, Reveals bool
	// claim is their own answer, as typed.
	claim string
}

func mannerOf(r *chat.Request) manner {
	return manner{
		IsPrivate: r.Flag(privateOption, false), HasPicture: r.Flag(pictureOption, true),
		Reveals: r.Flag(revealOption, true), claim: r.Options[answerOption],
	}
}

func inPrivate() manner { return manner{IsPrivate: true, HasPicture: true, Reveals: true} }

// question is the cases that somebody asks about, and the text that they stand in.
type question struct {
	*chat.Request
	manner
	text     string
	cases    stretch
	pictures *pictureLimit
}

var errTooLong = chat.Refuse("calc.too_long")

func (q question) answer(ctx context.Context) (reply chat.Reply, err error) {
	if len(q.cases) > 1 {
		reply, err = q.answerSeveral(ctx)
	} else {
		reply, err = q.answerOne()
	}
	reply.Message.Private = reply.Message.Private || q.IsPrivate
	return reply, err
}

func (q question) answerOne() (chat.Reply, error) {
	only := q.cases[0]
	if only.Err != nil {
		return refuseInput(q.Voice, only.puzzle, q.text, only.Err)
	}
	if own := q.claim; own != "" {
		if _, err := only.puzzle.ReadAnswer(own); err != nil {
			return refuseAnswer(q.Voice, only.puzzle, own, err)
		}
		only.Answer = own
	}
	d := verdictOn(only)
	link := linkLine(q.Voice, only.puzzle)
	if !q.Reveals && only.Answer == "" {
		return chat.Reply{}, chat.Refuse("calc.nothing_to_check")
	} else if !q.Reveals {
		reading := chat.Code(puzzle.Shorten(only.Input.String(), longestReading))
		text := chat.Lines(d.words(q.Voice, false), reading, link)
		return chat.Reply{Message: chat.Message{Text: text, Rows: nextSteps(q.Voice, only.puzzle)}}, nil
	}
	e := only.Input.Explain(q.Voice)
	message := chat.Message{Rows: nextSteps(q.Voice, only.puzzle)}
	message.Text, message.Files = q.explained(e, d, chat.MaxText-chat.KeyRoom-chat.Length(link))
	message.Text = chat.Lines(message.Text, link)
	if q.CanAttach && q.HasPicture {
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

func linkLine(v *locale.Voice, p puzzle.Puzzle) string {
	return chat.Small(puzzle.Emoji(v, p.Name) + " " + p.Link(v))
}

func nextSteps(v *locale.Voice, p puzzle.Puzzle) []chat.Row {
	row := chat.Buttons(HintButton(v, p), checkButton(v, p))
	if p.Table != nil {
		row.Buttons = append(row.Buttons, playButton(v, p))
	}
	return []chat.Row{row}
}

func refuseInput(v *locale.Voice, p puzzle.Puzzle, text string, err error) (chat.Reply, error) {
	heading := v.Say("calc.bad_input")
	if !p.HasNotation {
		heading = v.Say("calc.bad_input.of", "puzzle", puzzle.Title(v, p.Name))
	}
	return refuse(v, heading, text, err, invocation(v, p))
}

func refuseAnswer(v *locale.Voice, p puzzle.Puzzle, text string, cause error) (chat.Reply, error) {
	usage := invocation(v, p, v.Say("option.answer")+":"+string(p.Examples[0].Answer))
	return refuse(v, v.Say("calc.bad_answer"), text, cause, usage)
}

func refuse(v *locale.Voice, heading, text string, err error, usage string) (chat.Reply, error) {
	problem, ok := puzzle.Problem(v, text, err)
	if !ok {
		return chat.Reply{}, err
	}
	return chat.Private(chat.Lines(heading, problem, v.Say("calc.example", "example", usage))), nil
}

// invocation is the command that solves a puzzle's first example.
func invocation(v *locale.Voice, p puzzle.Puzzle, options ...string) string {
	name := p.Name
	first := []string{p.Examples[0].Input}
	if !p.HasNotation {
		name = solveCommand
		first = append(first, v.Say("option.puzzle")+":"+p.Name)
	}
	return chat.CommandLine(v.Say(chat.Command{Name: name}.NameKey()), append(first, options...)...)
}
