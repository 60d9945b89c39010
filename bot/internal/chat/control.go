package chat

import (
	"context"
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Control identifies a button, menu or form: "1:route:argument:…".
// Posted messages hold these for good, so a route's arguments never change their meaning.
type Control string

const controlFormat = "1:"

// NewControl names a route and its arguments. Only the last argument may hold a colon.
func NewControl(route string, args ...string) Control {
	return Control(controlFormat + route + ":" + strings.Join(args, ":"))
}

// Fits reports whether the control is within Discord's limit, which only what people type can pass.
func (c Control) Fits() bool { return Length(string(c)) <= MaxControl }

// Route returns the control's route, or "" if it has another format.
func (c Control) Route() string {
	rest, known := strings.CutPrefix(string(c), controlFormat)
	if route, _, found := strings.Cut(rest, ":"); known && found {
		return route
	}
	return ""
}

// split returns the control's arguments, or ErrUnknownControl unless there are count of them.
func (c Control) split(count int) ([]string, error) {
	parts := strings.SplitN(string(c), ":", count+2)
	if len(parts) != count+2 {
		return nil, ErrUnknownControl
	}
	return parts[2:], nil
}

// ControlOf is NewControl for a struct of arguments, whose fields stand on the wire in their order.
// Each is a string, a whole number that is not negative, a boolean, or has the methods of encoding's text interfaces.
func ControlOf[Args any](route string, args Args) Control {
	var written []string
	for _, field := range reflect.ValueOf(args).Fields() {
		text := fmt.Sprint(field.Interface())
		if marshaler, marshals := field.Interface().(encoding.TextMarshaler); marshals {
			bytes, _ := marshaler.MarshalText() // an argument's never fails
			text = string(bytes)
		}
		written = append(written, text)
	}
	return NewControl(route, written...)
}

// argsOf reads what ControlOf wrote, or returns ErrUnknownControl.
func argsOf[Args any](c Control) (args Args, err error) {
	fields := reflect.ValueOf(&args).Elem()
	written, err := c.split(fields.NumField())
	for i, text := range written {
		if readArgument(text, fields.Field(i)) != nil {
			return args, ErrUnknownControl
		}
	}
	return args, err
}

func readArgument(text string, field reflect.Value) error {
	if unmarshaler, unmarshals := field.Addr().Interface().(encoding.TextUnmarshaler); unmarshals {
		return unmarshaler.UnmarshalText([]byte(text))
	}
	switch field.Kind() {
	case reflect.Int:
		number, err := strconv.ParseUint(text, 10, 31)
		field.SetInt(int64(number))
		return err
	case reflect.Bool:
		flag, err := strconv.ParseBool(text)
		field.SetBool(flag)
		return err
	}
	if strings.ContainsRune(text, 0) || !utf8.ValidString(text) { // no database takes these
		return ErrUnknownControl
	}
	field.SetString(text)
	return nil
}

// With makes the Handler of a route from a function that takes the control's arguments.
func With[Args any](handle func(context.Context, *Request, Args) (Reply, error)) Handler {
	return func(ctx context.Context, r *Request) (Reply, error) {
		args, err := argsOf[Args](r.Control)
		if err != nil {
			return Reply{}, err
		}
		return handle(ctx, r, args)
	}
}

// One is the arguments of a control that has just one.
type One struct{ Value string }

// To returns what makes the controls of a route that has One argument.
func To(route string) func(value string) Control {
	return func(value string) Control { return NewControl(route, value) }
}
