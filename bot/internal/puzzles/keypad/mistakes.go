package keypad

import (
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/keypad"
)

// Solutions tend to number the bottom row on from 9.
const star, zero, hash = 10, 11, 12

func mistakes() []lesson.Mistake[keypad.Input, string] {
	return []lesson.Mistake[keypad.Input, string]{
		lesson.Wrong("straight_line_distance", typist{distance: squared}.solve),
		lesson.Wrong("rows_only_distance", typist{distance: rowsApart}.solve),
		// Python rounds -1 / 3 down, and the other languages toward 0.
		lesson.Wrong("zero_misplaced", typist{distance: withZeroAt(keypad.Key{Row: -1, Column: 2})}.solve,
			typist{distance: withZeroAt(keypad.Key{Row: 0, Column: -1})}.solve, typist{distance: byDifference}.solve),
		lesson.Wrong("no_move_on_zero", typist{distance: steps, staysOnZero: true}.solve),
		lesson.Wrong("tie_ignores_hand", always(keypad.Right), always(keypad.Left)),
		lesson.Wrong("no_move_on_tie", typist{distance: steps, staysOnTie: true}.solve),
	}
}

func always(hand string) func(keypad.Input) string {
	return func(in keypad.Input) string {
		in.Hand = hand
		return keypad.Solve(in)
	}
}

func place(key int) keypad.Key { return keypad.Key{Row: (key - 1) / 3, Column: (key - 1) % 3} }

func steps(from, to int) int { return place(from).Distance(place(to)) }

func rowsApart(from, to int) int {
	rows := place(from).Row - place(to).Row
	return max(rows, -rows)
}

func squared(from, to int) int {
	rows, columns := rowsApart(from, to), place(from).Column-place(to).Column
	return rows*rows + columns*columns
}

func withZeroAt(wrong keypad.Key) func(from, to int) int {
	at := func(key int) keypad.Key {
		if key == zero {
			return wrong
		}
		return place(key)
	}
	return func(from, to int) int { return at(from).Distance(at(to)) }
}

// byDifference is a formula that holds only if 0 is taken for 11.
func byDifference(from, to int) int {
	if from == zero {
		from = 0
	}
	if to == zero {
		to = 0
	}
	difference := max(from-to, to-from)
	return difference/3 + difference%3
}

// typist is a way to press the keys.
type typist struct {
	distance                func(from, to int) int
	staysOnZero, staysOnTie bool
}

func (t typist) solve(in keypad.Input) string {
	on := map[byte]int{'L': star, 'R': hash}
	thumbs := make([]byte, len(in.Numbers))
	for i, key := range in.Numbers {
		if key == 0 {
			key = zero
		}
		lead := 1 - place(key).Column // of the left thumb
		if lead == 0 {
			lead = t.distance(on['R'], key) - t.distance(on['L'], key)
		}
		thumbs[i] = 'R'
		if lead > 0 || lead == 0 && in.Hand == keypad.Left {
			thumbs[i] = 'L'
		}
		if stays := t.staysOnZero && key == zero || t.staysOnTie && lead == 0; !stays {
			on[thumbs[i]] = key
		}
	}
	return string(thumbs)
}
