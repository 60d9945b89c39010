// Package signature describes what a solution takes and returns, and writes such values for each language.
package signature

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"
)

// Base is the type at the bottom of any lists.
type Base int

// The bases.
const (
	Int  Base = iota + 1
	Long      // a whole number that needs 64 bits
	Text
	Bool
)

// Type is a Base inside so many lists.
type Type struct {
	Base  Base
	Depth int
}

// One is the type of a single value.
func One(base Base) Type { return Type{base, 0} }

// List is the type of a flat list.
func List(base Base) Type { return Type{base, 1} }

// Grid is the type of a list of lists.
func Grid(base Base) Type { return Type{base, 2} }

// Entry is the type of a list's entries.
func (t Type) Entry() Type { return Type{t.Base, t.Depth - 1} }

// Param is one of the arguments of solution(…), under the judge's name.
type Param struct {
	Name string
	Type Type
}

// Signature is what solution(…) takes and returns.
type Signature struct {
	Params []Param
	Result Type
}

// For reads a signature from Go's types. In is a struct whose fields are the arguments, named by their json tags.
// An int is an Int, an int64 a Long, a string a Text and a bool a Bool. Any other type is a fault in the program.
func For[In, Out any]() Signature {
	s := Signature{Result: typeOf(reflect.TypeFor[Out]())}
	for field := range reflect.TypeFor[In]().Fields() {
		s.Params = append(s.Params, Param{field.Tag.Get("json"), typeOf(field.Type)})
	}
	return s
}

func typeOf(t reflect.Type) (found Type) {
	for ; t.Kind() == reflect.Slice; t = t.Elem() {
		found.Depth++
	}
	found.Base = map[reflect.Kind]Base{
		reflect.Int: Int, reflect.Int64: Long, reflect.String: Text, reflect.Bool: Bool,
	}[t.Kind()]
	if found.Base == 0 {
		panic("a signature cannot carry the type " + t.String())
	}
	return found
}

// Arguments lists the fields of a struct such as For takes.
func Arguments[In any](in In) (values []Value) {
	for _, field := range reflect.ValueOf(in).Fields() {
		values = append(values, Of(field.Interface()))
	}
	return values
}

// Fill is the opposite of Arguments.
func Fill[In any](values []Value) (in In, err error) {
	fields := reflect.ValueOf(&in).Elem()
	for i := 0; err == nil && i < len(values); i++ {
		err = json.Unmarshal([]byte(values[i]), fields.Field(i).Addr().Interface())
	}
	return in, err
}

// Join writes values with something between them.
func Join(values []Value, between string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return strings.Join(texts, between)
}

// Names lists the parameters, as in "coin, cards".
func (s Signature) Names() string {
	names := make([]string, len(s.Params))
	for i, param := range s.Params {
		names[i] = param.Name
	}
	return strings.Join(names, ", ")
}

// Value is compact JSON, so two values are the same only if they are equal.
type Value string

// Of writes a Go value that is a number, a boolean, a string, or lists of them.
func Of[T any](value T) Value {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // no type of a signature fails
	}
	written := bytes.TrimSpace(text.Bytes())
	if !bytes.HasPrefix(written, []byte("null")) && !bytes.Contains(written, []byte("[null")) &&
		!bytes.Contains(written, []byte(",null")) {
		return Value(written)
	}
	return Value(written).outsideTexts(strings.NewReplacer("null", "[]"))
}

// Spaced writes a value as the judge shows it.
func (v Value) Spaced() string { return string(v.outsideTexts(strings.NewReplacer(",", ", "))) }

// rewritten applies one change to each string in a value, with its quotes, and another to what lies between them.
func (v Value) rewritten(inText, between func(string) string) string {
	var changed strings.Builder
	for rest := string(v); ; {
		start := strings.IndexByte(rest, '"')
		if start < 0 {
			return changed.String() + between(rest)
		}
		end := start + 1
		for ; end < len(rest)-1 && rest[end] != '"'; end++ {
			if rest[end] == '\\' {
				end++
			}
		}
		end = min(end+1, len(rest))
		changed.WriteString(between(rest[:start]))
		changed.WriteString(inText(rest[start:end]))
		rest = rest[end:]
	}
}

func (v Value) outsideTexts(change *strings.Replacer) Value {
	return Value(v.rewritten(func(text string) string { return text }, change.Replace))
}

// Entries returns those of a list, and nil for any other value.
func (v Value) Entries() []Value {
	var raw []json.RawMessage
	if json.Unmarshal([]byte(v), &raw) != nil || raw == nil {
		return nil
	}
	entries := make([]Value, len(raw))
	for i, entry := range raw {
		entries[i] = Value(entry)
	}
	return entries
}

// Text returns what a string holds, and reports false for any other value.
func (v Value) Text() (text string, isText bool) {
	isText = strings.HasPrefix(string(v), `"`) && json.Unmarshal([]byte(v), &text) == nil
	return text, isText
}

// Read reports whether some JSON is of a type. Values count, not their spelling: 37.0 is 37, but "37" is not.
func (t Type) Read(written string) (Value, bool) {
	value := Value(strings.TrimSpace(written))
	switch {
	case t.Depth > 0:
		entries := value.Entries()
		read := make([]string, len(entries))
		for i, entry := range entries {
			next, fits := t.Entry().Read(string(entry))
			if !fits {
				return "", false
			}
			read[i] = string(next)
		}
		return Value("[" + strings.Join(read, ",") + "]"), entries != nil
	case t.Base == Bool:
		return value, value == "true" || value == "false"
	case t.Base == Text:
		text, isText := value.Text()
		return Of(text), isText
	}
	whole, err := strconv.ParseInt(string(value), 10, 64)
	if err != nil {
		const exact = 1 << 53 // past it, a float may have been rounded
		number, err := strconv.ParseFloat(string(value), 64)
		if err != nil || number != math.Trunc(number) || math.Abs(number) > exact {
			return "", false
		}
		whole = int64(number)
	}
	return Value(strconv.FormatInt(whole, 10)), true
}
