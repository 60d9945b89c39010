package lyrics

import (
	"cmp"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits, which are the same for words and for queries.
const (
	MaxEntries     = 100_000
	MaxLength      = 10_000
	MaxTotalLength = 1_000_000
)

// The faults of this puzzle's own.
const (
	TotalLength  games.Kind = "lyrics.total_length"  // the list has Got characters, over Want
	RepeatedWord games.Kind = "lyrics.repeated_word" // the word Text is also at index Got
	BadWildcards games.Kind = "lyrics.bad_wildcards" // the query Text lacks a lone run of ? at one end
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(checkList("words", in.Words, "a-z"), checkList("queries", in.Queries, "a-z ?"))
	if err != nil {
		return err
	}
	return cmp.Or(limit.Of("words").Distinct(in.Words, RepeatedWord), checkWildcards(in.Queries))
}

func checkList(argument string, texts []string, characters string) error {
	if err := limit.Of(argument).Entries(len(texts), 2, MaxEntries); err != nil {
		return err
	}
	total := 0
	for i, text := range texts {
		if err := limit.Of(argument, i).Text(text, 1, MaxLength, characters); err != nil {
			return err
		}
		total += len(text)
	}
	// The least total needs no check, because two entries have at least two characters.
	if total > MaxTotalLength {
		fault := games.InputError{Kind: TotalLength, Got: total, Least: 2, Want: MaxTotalLength}
		return limit.Of(argument).Broken(fault)
	}
	return nil
}

func checkWildcards(queries []string) error {
	for i, query := range queries {
		letters := strings.TrimRight(query, "?")
		if len(letters) == len(query) {
			letters = strings.TrimLeft(query, "?")
		}
		if len(letters) == len(query) || strings.Contains(letters, "?") {
			return limit.Of("queries", i).Broken(games.InputError{Kind: BadWildcards, Text: query})
		}
	}
	return nil
}
