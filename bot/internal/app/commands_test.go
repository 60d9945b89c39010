package app_test

import (
	"regexp"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestCommandsFitDiscord(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		name := regexp.MustCompile(`^[\p{Ll}\p{Hangul}_]{1,32}$`)
		for _, command := range r.App.Router.Commands {
			names := []string{r.Say(command.NameKey())}
			if command.OnMessage {
				bottest.Within(t, "a menu's command", names[0], 1, 32)
				continue
			}
			bottest.Within(t, command.Name, r.Say(command.AboutKey()), 1, 100)
			for _, option := range command.Options {
				names = append(names, r.Say(option.NameKey()))
				bottest.Within(t, option.Name, r.Say(option.About), 1, 100)
			}
			for _, n := range names {
				if !name.MatchString(n) {
					t.Errorf("%q is no valid name", n)
				}
			}
		}
	})
}
