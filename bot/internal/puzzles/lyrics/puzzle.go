// Package lyrics is the lesson of the lyrics search puzzle.
package lyrics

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
	"github.com/starshot/starshot/games/lyrics"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[lyrics.Input, []int]{
		Files:    files,
		Solve:    lyrics.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[lyrics.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// longestWord is the most characters of a word that a line shows.
const longestWord = 14

func explain(v *locale.Voice, in lyrics.Input) lesson.Working {
	return lesson.Working{
		Opening: v.Say("lyrics.opening"),
		Steps:   lesson.EachOf(lyrics.Steps(in), func(_ int, step lyrics.Step) string { return stepLines(v, step) }),
		Why:     v.Say("lyrics.why"),
	}
}

func stepLines(v *locale.Voice, step lyrics.Step) string {
	query := lesson.Code(step.Query, longestWord)
	if len(step.Shelf) == 0 {
		return v.Say("lyrics.step.none", "query", query, "length", len(step.Query))
	}
	key := "lyrics.step"
	if step.IsMirrored {
		key = "lyrics.step.mirrored"
	}
	return chat.Lines(
		v.Say(key, "query", query, "length", len(step.Query),
			"low", lesson.Code(step.Low, longestWord), "high", lesson.Code(step.High, longestWord)),
		v.Say("lyrics.block", "shelf", chat.Code(bracketed(step)), "from", step.From, "to", step.To, "matches", step.Count()))
}

// bracketed writes a shelf with the matches in brackets.
func bracketed(step lyrics.Step) string {
	before, block, after := step.Shelf[:step.From], step.Shelf[step.From:step.To], step.Shelf[step.To:]
	return strings.TrimSpace(ends(before) + " [" + ends(block) + "] " + ends(after))
}

// ends writes a few words whole, and of more only the first and the last.
func ends(words []string) string {
	const most = 4
	if len(words) > most {
		words = []string{words[0], "…", words[len(words)-1]}
	}
	shortened := make([]string, len(words))
	for i, word := range words {
		shortened[i] = puzzle.Shorten(word, longestWord)
	}
	return strings.Join(shortened, " ")
}

// generate takes few letters, with both a and z, so that words begin and end alike and lie on the bounds.
// The most words are all equally long, which is the worst for comparing them one by one.
func generate(g *gen.Gen, count int) lyrics.Input {
	const many, veryMany = 100, 1000
	var words []string
	switch {
	case count == lyrics.MaxEntries:
		length := lyrics.MaxTotalLength / count
		words = g.Words(count, length, length, "abyz")
	case count >= many:
		words = g.Words(count, 4, 9, gen.OneOf(g, "abz", "abcdefghijklmnopqrstuvwxyz"))
	default:
		shortest := g.Between(1, 3)
		words = g.Words(count, shortest, shortest+2, gen.OneOf(g, "az", "abz", "abyz"))
	}
	queries := gen.List(count, func() string {
		word := gen.OneOf(g, words...)
		if g.OneIn(5) {
			word = g.Word(g.Between(1, min(len(word)+1, lyrics.MaxTotalLength/count)), "abz")
		}
		return masked(g, word, g.Between(1, len(word)))
	})
	if count >= veryMany && count < lyrics.MaxEntries {
		// The longest word is the deepest for a trie, whether the query has letters or not.
		words[0] = g.Word(lyrics.MaxLength, "az")
		queries[0] = masked(g, words[0], 1)
		queries[1] = masked(g, words[0], lyrics.MaxLength)
	}
	return lyrics.Input{Words: words, Queries: queries}
}

// masked hides so many letters at one end of a word.
func masked(g *gen.Gen, word string, hidden int) string {
	if g.OneIn(2) {
		return strings.Repeat("?", hidden) + word[hidden:]
	}
	return word[:len(word)-hidden] + strings.Repeat("?", hidden)
}

func question(g *gen.Gen) lyrics.Input {
	words := gen.Shuffled(g, strings.Fields("cat car bat bar tar cart care bare tart boat coat"))[:6]
	var queries []string
	for _, word := range words[:3] {
		queries = append(queries, masked(g, word, g.Between(1, len(word)-1)))
	}
	return lyrics.Input{Words: gen.Shuffled(g, words), Queries: queries}
}

func pose(v *locale.Voice, in lyrics.Input) lesson.Posed {
	words, queries := chat.Code(strings.Join(in.Words, " ")), chat.Code(strings.Join(in.Queries, " "))
	return lesson.Posed{Text: v.Say("lyrics.pose", "words", words, "queries", queries)}
}

// isPossible is true of a count for each query. A question's queries each match some of its words, and never all.
func isPossible(in lyrics.Input, counts []int) bool {
	return len(counts) == len(in.Queries) && slices.Min(counts) > 0 && slices.Max(counts) < len(in.Words)
}
