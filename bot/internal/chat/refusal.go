package chat

// Refusal is an error for the person who asked: a catalogue key and its arguments.
// Any other error is a line for the log.
type Refusal struct {
	Key  string
	Args []any
}

// Refuse returns a Refusal. The arguments are those of locale.Voice.Say.
func Refuse(key string, args ...any) error { return &Refusal{key, args} }

func (r *Refusal) Error() string { return "refused: " + r.Key }

// ErrUnknownControl refuses a control or command that this version never made.
var ErrUnknownControl = Refuse("error.unknown_control")
