// Package autocomplete is the lesson of autocompletion.
package autocomplete

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/autocomplete"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[autocomplete.Input, int]{
		Files:    files,
		Solve:    autocomplete.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		// The statement neither shows an empty word nor rules it out.
		IsFair: func(in autocomplete.Input) bool { return !slices.Contains(in.Words, "") },
		Quiz:   &lesson.Quiz[autocomplete.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in autocomplete.Input) lesson.Working {
	return lesson.Working{
		Opening: v.Say("autocomplete.opening"),
		Steps: lesson.EachOf(autocomplete.Steps(in), func(_ int, step autocomplete.Step) string {
			return stepLine(v, step)
		}),
		Why:    v.Say("autocomplete.why", "typed", autocomplete.Solve(in), "letters", lettersIn(in)),
		Figure: trie(v, in),
	}
}

func stepLine(v *locale.Voice, step autocomplete.Step) string {
	const widest = 20
	key := "autocomplete.step.shared"
	if step.Count == 1 {
		key = "autocomplete.step.alone"
	} else if step.Settled != "" {
		key = "autocomplete.step.ends"
	}
	return v.Say(key, "prefix", lesson.Code(step.Prefix, widest), "words", step.Count,
		"word", lesson.Code(step.Settled, widest), "cost", len(step.Prefix), "total", step.Total)
}

func lettersIn(in autocomplete.Input) (letters int) {
	for _, word := range in.Words {
		letters += len(word)
	}
	return letters
}

// generate mostly grows a word from a part of an earlier one, so that many words begin alike or hold each other.
// With 200 words, all have one long stem, which is too deep for a recursion.
// With the most, they may instead have all the letters allowed and share few, which makes the largest trie.
func generate(g *gen.Gen, count int) autocomplete.Input {
	const alphabet, mostWithFewLetters, withLongStem = "abcdefghijklmnopqrstuvwxyz", 20, 200
	longest := 6
	letters := alphabet
	if count <= mostWithFewLetters {
		letters = gen.OneOf(g, "ab", "abz", alphabet)
	} else {
		longest = min(autocomplete.MaxLetters/count, 10)
	}
	if count == autocomplete.MaxWords && !g.OneIn(3) {
		return autocomplete.Input{Words: g.Words(count, longest, longest, letters)}
	}
	words := offshoots(g, count, longest, letters)
	if count == withLongStem {
		stem := g.Word(autocomplete.MaxLetters/count-longest, letters)
		for i := range words {
			words[i] = stem + words[i]
		}
	}
	return autocomplete.Input{Words: gen.Shuffled(g, words)}
}

func offshoots(g *gen.Gen, count, longest int, letters string) []string {
	words := []string{g.Word(g.Between(1, longest), letters)}
	isTaken := map[string]bool{"": true, words[0]: true}
	for len(words) < count {
		parent := gen.OneOf(g, words...)
		kept := parent[:g.Edgy(0, len(parent))]
		if word := kept + g.Word(g.Between(0, min(longest-len(kept), 3)), letters); !isTaken[word] {
			isTaken[word] = true
			words = append(words, word)
		}
	}
	return words
}

func question(g *gen.Gen) autocomplete.Input {
	family := strings.Fields(gen.OneOf(g,
		"car card care cargo cat catch coin", "in ink inner inch into it item",
		"sun sunny sung super sea seal seat", "pan panda pant park pen penny pet"))
	return autocomplete.Input{Words: gen.Shuffled(g, family)[:4]}
}

func pose(v *locale.Voice, in autocomplete.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("autocomplete.pose", "words", chat.Code(strings.Join(in.Words, " ")))}
}

// isPossible knows that a question's words all start alike, so that each takes at least two letters.
func isPossible(in autocomplete.Input, typed int) bool {
	return typed >= 2*len(in.Words) && typed <= lettersIn(in)
}
