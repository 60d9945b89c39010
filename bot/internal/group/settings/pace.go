package settings

import "github.com/starshot/starshot/bot/internal/chat"

const paceOption, livePace, relaxedPace = "pace", "live", "relaxed"

// PaceOption returns the option that picks a pace, described by a catalogue key.
func PaceOption(about string) chat.Option {
	return chat.Option{Name: paceOption, About: about, Choices: []string{livePace, relaxedPace}}
}

// WantsRelaxed takes the pace from a request's PaceOption, or else from the group.
func (g Group) WantsRelaxed(r *chat.Request) bool {
	if pace := r.Options[paceOption]; pace != "" {
		return pace == relaxedPace
	}
	return g.Relaxed
}
