// Package format writes names, ranks and numbers the same way in every reply.
package format

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games"
)

// Name writes a person's name. The number tells them from the others in the message, should their name be moderated.
func Name(v *locale.Voice, name string, number int) string {
	return chat.Name(name, v.Say("person.numbered", "number", number))
}

// ShortName is Name with room left on a phone's line for a score.
// Marks that take no column count toward a message's limit all the same.
func ShortName(v *locale.Voice, name string, number int) string {
	const columns = 12
	return Name(v, chat.Clip(shorten(name, columns), 2*columns), number)
}

// LevelName says how strong a computer is.
func LevelName(v *locale.Voice, level games.Level) string {
	return v.Say([...]string{games.Easy: "level.easy", games.Normal: "level.normal", games.Hard: "level.hard"}[level])
}

// OnlyName writes the name of somebody who needs no telling apart.
func OnlyName(v *locale.Voice, name string) string { return chat.Name(name, v.Say("person.unnamed")) }

// Fit joins as many people's lines or names as have room, in Discord's units, and counts the rest.
func Fit(v *locale.Voice, people []string, between string, room int) string {
	for i, person := range people {
		room -= chat.Length(chat.Shown(person) + between)
		if room < 0 {
			return strings.Join(append(people[:i:i], v.Say("person.more", "more", len(people)-i)), between)
		}
	}
	return strings.Join(people, between)
}

// Badge marks a position in a list, from 0, with the letter that pictures give it. A number would read as a rank.
func Badge(position int) string { return string(rune('Ⓐ' + position)) }

// Medal marks a place in a ranking.
func Medal(place int) string {
	if place >= 1 && place <= 3 {
		return string(rune('🥇' + place - 1))
	}
	return "`#" + strconv.Itoa(place) + "`"
}

// Signed writes a change, with its sign.
func Signed(change int) string { return fmt.Sprintf("%+d", change) }

// Numbers lists numbers with a separator.
func Numbers(numbers []int, between string) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, between)
}

// Rating writes a rating, with a question mark while it is new.
func Rating(v *locale.Voice, rating int, provisional bool) string {
	text := strconv.Itoa(rating)
	if provisional {
		text += "?"
	}
	return v.Say("league.rating", "rating", text)
}
