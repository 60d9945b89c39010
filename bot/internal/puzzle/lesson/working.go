package lesson

import (
	"cmp"
	"iter"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// Working is how one input is solved, in Markdown.
type Working struct {
	// Answer is the first line. If it is empty, "NAME.answer" gives it.
	Answer string
	// Opening says how to read the steps.
	Opening string
	// Steps are made only as far as they are shown. Each is shown whole or not at all, and may have several lines.
	Steps iter.Seq[string]
	// IsTable puts the steps into one code block.
	IsTable bool
	// Why is one line, which makes sense without the steps, on how the answer comes about.
	Why string
	// Figure is nil for an input that is too large to draw.
	Figure *Figure
}

// Figure is a picture that has not been drawn yet. Its words are ASCII, and the same in every language.
type Figure struct {
	// Key says how to read it, and Alt says what it shows.
	Key, Alt string
	Height   float64
	Paint    func(*picture.Canvas)
	// Draw takes the place of Height and Paint, for a figure that starts from a backdrop.
	Draw func() ([]byte, error)
}

func (l *lesson[In, Out]) picture(f *Figure) *chat.Picture {
	if f == nil {
		return nil
	}
	made := &chat.Picture{Name: l.Name + ".png", Key: f.Key, Alt: f.Alt, Draw: f.Draw}
	if f.Draw == nil {
		made.Draw = l.pool.Drawing(f.Height, f.Paint)
	}
	return made
}

// Each makes the Steps for a list, from each entry and its index.
func Each[T any](list []T, line func(i int, entry T) string) iter.Seq[string] {
	return EachOf(slices.Values(list), line)
}

// EachOf is Each for a solver's sequence of steps. A step whose line is empty is left out.
func EachOf[T any](steps iter.Seq[T], line func(i int, step T) string) iter.Seq[string] {
	return func(yield func(string) bool) {
		i := 0
		for step := range steps {
			if text := line(i, step); text != "" && !yield(text) {
				return
			}
			i++
		}
	}
}

// Then joins sequences of lines, such as the two phases of a method.
func Then(parts ...iter.Seq[string]) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, part := range parts {
			for line := range part {
				if !yield(line) {
					return
				}
			}
		}
	}
}

// Lines makes a sequence of some lines, such as a table's header.
func Lines(lines ...string) iter.Seq[string] { return slices.Values(lines) }

// Code puts a text into a code span, and keeps only its ends if it has more than so many characters.
func Code(text string, width int) string { return chat.Code(puzzle.Shorten(cmp.Or(text, `""`), width)) }
