package newid

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/newid"
)

type variant = func(newid.Input) string

func mistakes() []lesson.Mistake[newid.Input, string] {
	var forgetsASymbol []variant
	for _, symbol := range slices.Backward([]rune(newid.Banned)) {
		forgetsASymbol = append(forgetsASymbol, keeping(func(c rune) bool {
			return c == symbol || !strings.ContainsRune(newid.Banned, c)
		}))
	}
	return []lesson.Mistake[newid.Input, string]{
		// The two differ in that a published example has a lone dot, so the judge passes only the first.
		lesson.Wrong("empty_string_index", crashesOn("")).Accepted(),
		lesson.Wrong("lone_dot_index", crashesOn("."), crashesOn("", ".")),
		lesson.Wrong("symbol_list_short", forgetsASymbol...),
		lesson.Wrong("hyphen_range", keeping(func(c rune) bool { return c >= '.' && c <= '_' || c >= 'a' && c <= 'z' })),
		lesson.Wrong("dots_replaced_once", replacing(newid.MergeDots, func(id string) string {
			return strings.ReplaceAll(id, "..", ".")
		})),
		lesson.Wrong("dots_before_filter", changing(map[newid.Rule]func(string) string{
			newid.Filter:    newid.MergeDots.Apply,
			newid.MergeDots: newid.Filter.Apply,
		})),
		lesson.Wrong("cut_too_early", replacing(newid.TrimDots, func(id string) string {
			return newid.TrimDots.Apply(cutOnly(id))
		})),
		lesson.Wrong("dot_left_after_cut", replacing(newid.Cut, cutOnly)),
		lesson.Wrong("pads_once", replacing(newid.Pad, func(id string) string {
			padded := newid.Pad.Apply(id)
			return padded[:min(len(padded), len(id)+1)]
		})),
	}
}

func cutOnly(id string) string { return id[:min(len(id), newid.MaxID)] }

// crashesOn crashes if one of some texts is what the rule for the dots at the ends is given.
func crashesOn(texts ...string) variant {
	return func(in newid.Input) string {
		lesson.CrashIf(slices.Contains(texts, newid.Steps(in)[newid.TrimDots-1].Before))
		return newid.Solve(in)
	}
}

func keeping(isKept func(rune) bool) variant {
	return replacing(newid.Filter, func(id string) string {
		return string(slices.DeleteFunc([]rune(id), func(c rune) bool { return !isKept(c) }))
	})
}

func replacing(rule newid.Rule, wrong func(id string) string) variant {
	return changing(map[newid.Rule]func(string) string{rule: wrong})
}

func changing(changes map[newid.Rule]func(id string) string) variant {
	return func(in newid.Input) string {
		id := in.NewID
		for rule := newid.Lower; rule <= newid.Pad; rule++ {
			if wrong, isChanged := changes[rule]; isChanged {
				id = wrong(id)
			} else {
				id = rule.Apply(id)
			}
		}
		return id
	}
}
