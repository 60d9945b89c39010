package archery

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/locale"
	"github.com/starshot/starshot/bot/internal/view"
	"github.com/starshot/starshot/bot/internal/view/archery/target"
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
)

// formLength is short enough for a mistyped volley to travel in the control that reopens its form.
const formLength = 50

type match struct {
	*archery.Match
	painter *target.Painter
}

func (game) Pace() int { return 2 }

func (g game) NewMatch(seats int, _ *rand.Rand) view.Match {
	return match{archery.NewMatch(seats), g.painter}
}

func (g game) LoadMatch(data []byte) (view.Match, error) {
	loaded, err := archery.LoadMatch(data)
	return match{loaded, g.painter}, err
}

func (m match) arrows() int { return archery.ArrowsIn(m.Round()) }

func (m match) Stage(v *locale.Voice) string {
	return v.Say("archery.stage", "round", m.Round(), "of", archery.Ends)
}

func (m match) Line(v *locale.Voice, seat int, _ bool) (score, detail string) {
	score = "**" + strconv.Itoa(m.Score(seat).Points) + "**"
	if m.Round() == 1 {
		return score, ""
	}
	end := m.End(m.Round() - 1)
	if end[seat].Arrows() == 0 {
		return score, ""
	}
	return score, chat.Code(rings(end[seat])) + " " + gains(v, end, seat)
}

// gains names the rings that a seat took alone and those that it shared, with the points of each kind.
func gains(v *locale.Voice, end archery.End, seat int) string {
	var parts []string
	for _, kind := range []struct {
		key    string
		shared bool
	}{{"archery.took", false}, {"archery.shared", true}} {
		var values []int
		points := 0
		for i := range archery.Rings {
			if end.Take(seat, i) > 0 && isShared(end, seat, i) == kind.shared {
				values, points = append(values, archery.Value(i)), points+end.Take(seat, i)
			}
		}
		if points > 0 {
			parts = append(parts, v.Say(kind.key, "rings", view.Numbers(values, ", "), "points", points))
		}
	}
	return cmp.Or(strings.Join(parts, " · "), v.Say("archery.took_none"))
}

func isShared(end archery.End, seat, ring int) bool {
	for rival := range end {
		if rival != seat && end.Take(rival, ring) > 0 {
			return true
		}
	}
	return false
}

func (m match) Prompt(v *locale.Voice) string { return v.Say("archery.prompt", "arrows", m.arrows()) }

func (match) Epilogue(*locale.Voice) string { return "" }

func (match) Actions(v *locale.Voice) []view.Action {
	return []view.Action{shoot(v), {Verb: view.Random, Label: v.Say("archery.random"), Emoji: "🎲"}}
}

func shoot(v *locale.Voice) view.Action {
	return view.Action{Verb: view.Type, Label: v.Say("archery.shoot"), Emoji: "🏹"}
}

func (match) Describe(_ *locale.Voice, move games.Move) string {
	return chat.Code(rings(archery.VolleyOf(move)))
}

func form(v *locale.Voice, arrows int, label string) chat.Form {
	example := view.Numbers([]int{10, 10, 9, 8, 7, 6, 6, 5, 4, 3}[:arrows], " ")
	return chat.Form{Title: v.Say("archery.form.title", "arrows", arrows), Label: label,
		Placeholder: v.Say("archery.form.placeholder", "example", example), MaxLength: formLength}
}

func (m match) Form(v *locale.Voice) chat.Form {
	return form(v, m.arrows(), v.Say("archery.form.label", "arrows", m.arrows()))
}

func (m match) ReadMove(text string) (games.Move, error) {
	volley, err := archery.ParseRings(text, m.arrows())
	return volley.Move(), err
}

func (m match) Picture(v *locale.Voice) *view.Picture {
	last := m.Round() - 1
	if last == 0 {
		return nil
	}
	end := m.End(last)
	words := make([]string, len(end))
	for seat, volley := range end {
		words[seat] = view.Badge(seat) + " " + rings(volley)
	}
	return &view.Picture{
		Name: "archery.png", Key: v.Say("archery.table_key", "end", last), Alt: v.Say("archery.table_alt", "volleys", strings.Join(words, ", ")),
		Draw: func() ([]byte, error) { return m.painter.End(end) },
	}
}

func (m match) Review(v *locale.Voice, seat int) string {
	lead, mostGained := v.Say("archery.review.perfect"), 0
	var lines []string
	for number := 1; number < m.Round() && m.End(number)[seat].Arrows() > 0; number++ {
		end := m.End(number)
		best, most := end.Best(seat)
		gain := most - end.Points(seat)
		args := []any{"end", number, "shot", chat.Code(rings(end[seat])), "points", end.Points(seat),
			"best", chat.Code(rings(best)), "most", most, "gain", gain}
		if gain == 0 {
			lines = append(lines, v.Say("archery.review.best", args...))
			continue
		}
		lines = append(lines, v.Say("archery.review.worse", args...))
		if gain > mostGained {
			lead, mostGained = v.Say("archery.review.lead", args...), gain
		}
	}
	return chat.Paragraphs(lead, chat.Lines(lines...), chat.Small(v.Say("archery.review.hindsight")))
}
