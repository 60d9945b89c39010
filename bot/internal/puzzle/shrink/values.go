// Package shrink lists inputs that are like a given one, and smaller.
package shrink

import (
	"iter"
	"reflect"
	"slices"
)

// Part is the size of one entry, character or digit.
const Part = 1 << 16

// Size counts an input's entries, characters and digits, and of equals prefers the lower numbers.
func Size[In any](in In) int { return weight(reflect.ValueOf(in)) }

func weight(value reflect.Value) (sum int) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			sum += weight(value.Field(i))
		}
	case reflect.Slice:
		for i := range value.Len() {
			sum += Part + weight(value.Index(i))
		}
	case reflect.String:
		for _, character := range value.String() {
			sum += Part + int(character)
		}
	case reflect.Bool:
		if value.Bool() {
			sum = 1
		}
	default:
		number := int(max(value.Int(), -value.Int()))
		for rest := number; rest > 0; rest /= 10 {
			sum += Part
		}
		sum += rank(number)
	}
	return sum
}

// rank orders numbers that have as many digits. It stays small, so that one large number makes no input count as long.
func rank(number int) int {
	const exact, leading = 1 << 20, 10_000
	if number <= exact {
		return number
	}
	for number >= leading {
		number /= 10
	}
	return exact + number
}

// spans lists the stretches to try cutting out of something of a length, the longest first.
func spans(length int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		const short = 16 // up to this length, a stretch of two or three may start anywhere
		for span := length; span > 0; span = min(span-1, max(span/2, 3)) {
			stride := span
			if length <= short {
				stride = 1
			}
			for to := length; to >= span; to -= stride {
				if !yield(to-span, to) {
					return
				}
			}
		}
	}
}

// Cuts lists copies of an input in which one list, string or number is cut.
func Cuts[In any](in In) iter.Seq[In] {
	return func(yield func(In) bool) {
		whole := reflect.ValueOf(in)
		for _, cuts := range []cutter{shorter, lower} {
			for field := range whole.NumField() {
				goesOn := cuts(whole.Field(field), func(cut reflect.Value) bool {
					next := in
					reflect.ValueOf(&next).Elem().Field(field).Set(cut)
					return yield(next)
				})
				if !goesOn {
					return
				}
			}
		}
	}
}

// cutter yields cut copies of a value, and reports false if it was stopped.
type cutter func(value reflect.Value, yield func(reflect.Value) bool) bool

func shorter(value reflect.Value, yield func(reflect.Value) bool) bool {
	if value.Kind() != reflect.Slice && value.Kind() != reflect.String {
		return true
	}
	for from, to := range spans(value.Len()) {
		before := value.Slice(0, from)
		after := value.Slice(to, value.Len())
		var cut reflect.Value
		if value.Kind() == reflect.String {
			cut = reflect.ValueOf(before.String() + after.String())
		} else {
			cut = reflect.AppendSlice(copyOf(before), after)
		}
		if !yield(cut) {
			return false
		}
	}
	return value.Kind() == reflect.String || inEachEntry(value, shorter, yield)
}

func lower(value reflect.Value, yield func(reflect.Value) bool) bool {
	if value.Kind() == reflect.Slice {
		return inEachEntry(value, lower, yield)
	} else if !value.CanInt() {
		return true
	}
	number := value.Int()
	candidates := []int64{0, 1, 2, number / 10}
	for less := number / 2; less != 0; less /= 2 {
		candidates = append(candidates, number-less)
	}
	for _, candidate := range slices.Compact(candidates) {
		if !yield(reflect.ValueOf(candidate).Convert(value.Type())) {
			return false
		}
	}
	return true
}

func inEachEntry(list reflect.Value, cuts cutter, yield func(reflect.Value) bool) bool {
	for i := range list.Len() {
		goesOn := cuts(list.Index(i), func(entry reflect.Value) bool {
			next := copyOf(list)
			next.Index(i).Set(entry)
			return yield(next)
		})
		if !goesOn {
			return false
		}
	}
	return true
}

func copyOf(list reflect.Value) reflect.Value {
	return reflect.AppendSlice(reflect.MakeSlice(list.Type(), 0, list.Len()), list)
}
