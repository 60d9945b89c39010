package cards

import (
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/scan"
)

// What can be wrong with an input.
const (
	NoCoins       games.Kind = "cards.no_coins"
	CoinsOrAnswer games.Kind = "cards.coins_or_answer" // Text follows the deck, and nothing precedes it
	TooManyCoins  games.Kind = "cards.too_many_coins"  // Text is more than Want, the number of cards
	DeckSize      games.Kind = "cards.deck_size"       // Got cards
	WrongN        games.Kind = "cards.wrong_n"         // n is Text, but there are Got cards
	BadCard       games.Kind = "cards.bad_card"        // Text is not 1 to Want
	Repeated      games.Kind = "cards.repeated"        // Got stands twice, and Want is missing
)

// Find returns every input in a text, such as a test, a table or a sentence, with any answer
// that stands by it. If there is none, its error is a *games.InputError.
func Find(text string) ([]games.Case[Game], error) { return scan.Find(text, shape(), readRow) }

// Parse reads the coins and the deck from a text that holds one input.
// Its error is a *games.InputError.
func Parse(input string) (Game, error) {
	game, _, err := scan.One(input, shape(), readRow)
	return game, err
}

func shape() scan.Shape {
	return scan.Shape{Role: role, Resembles: resembles, Suits: scan.IsVaried, NeedsAmount: true}
}

// resembles allows for a few cards that are missing, doubled or mistyped.
// Only bare numbers, which start with the coins, may hold a 0.
func resembles(list []scan.Number, bare bool) bool {
	inRange := 0
	for _, card := range list {
		if card.Value == 0 && !bare {
			return false
		} else if card.Value <= len(list)+1 {
			inRange++
		}
	}
	return len(list) >= DeckStep && 4*inRange >= 3*len(list) && scan.IsVaried(list)
}

func readRow(row scan.Row) (Game, []scan.Number, error) {
	if !row.HasList {
		splitBare(&row, row.Before)
	} else if row.Amount == nil && len(row.Before) == 0 && len(row.List)%DeckStep != 0 {
		// One pair of brackets may hold bare numbers, if they read well as such.
		bare := row
		splitBare(&bare, row.List)
		if game, answer, err := read(bare); err == nil {
			return game, answer, nil
		}
	}
	return read(row)
}

// ParseAnswer reads a claimed round.
func ParseAnswer(input string) (int, error) { return scan.Integer(input) }

func role(name string) scan.Role {
	switch name {
	case "coin", "동전", "코인":
		return scan.Amount
	case "n", "size", "len", "length":
		return scan.Size
	case "round", "라운드":
		return scan.Answer
	case "card", "cards", "deck", "카드", "뭉치":
		return scan.Values
	}
	return scan.Unnamed
}

// splitBare reads coins, n, deck if n fits; else coins, deck; then an answer that stands apart.
func splitBare(row *scan.Row, numbers []scan.Number) {
	head := 0
	if row.Amount == nil && !isDeck(row.Text, numbers) {
		head = min(1, len(numbers))
	}
	rest := numbers[head:]
	hasN := func(numbers []scan.Number) bool {
		return len(numbers)%DeckStep == 1 && numbers[0].Value == len(numbers)-1
	}
	if last := len(rest) - 1; last > 0 && rest[last].Apart && (!hasN(rest) || !isDeck(row.Text, rest[1:])) &&
		(last%DeckStep == 0 || hasN(rest[:last])) {
		rest, row.After = rest[:last], slices.Concat(rest[last:], row.After)
	}
	if hasN(rest) {
		head++
		rest = rest[1:]
	}
	row.Before, row.List = numbers[:head], rest
}

func isDeck(text scan.Text, numbers []scan.Number) bool {
	_, err := readDeck(text, numbers)
	return err == nil
}

func read(row scan.Row) (Game, []scan.Number, error) {
	for _, number := range row.Before {
		switch {
		case row.Amount == nil:
			row.Amount = &number
		case row.Size == nil:
			row.Size = &number
		default:
			return Game{}, nil, row.Reject(games.Unexpected, number, 0, 0)
		}
	}
	deck, err := readDeck(row.Text, row.List)
	switch {
	case err != nil:
		return Game{}, nil, err
	case row.Amount == nil && len(row.After) > 0:
		return Game{}, nil, row.Reject(CoinsOrAnswer, row.After[0], 0, 0)
	case row.Amount == nil:
		return Game{}, nil, &games.InputError{Kind: NoCoins, Pos: row.Pos}
	case row.NoneNegative(*row.Amount) != nil:
		return Game{}, nil, row.NoneNegative(*row.Amount)
	case row.Amount.Value > len(deck):
		return Game{}, nil, row.Reject(TooManyCoins, *row.Amount, row.Amount.Value, len(deck))
	case row.Size != nil && row.Size.Value != len(deck):
		return Game{}, nil, row.Reject(WrongN, *row.Size, len(deck), row.Size.Value)
	default:
		return Game{row.Amount.Value, deck}, row.After, nil
	}
}

func readDeck(text scan.Text, numbers []scan.Number) ([]int, error) {
	n := len(numbers)
	if n == 0 {
		return nil, text.Missing(DeckSize, 0, DeckStep)
	}
	if err := text.NoneNegative(numbers...); err != nil {
		return nil, err
	}
	if n%DeckStep != 0 || n > maxDeck {
		return nil, &games.InputError{Kind: DeckSize, Pos: numbers[n-1].End, Got: n, Want: DeckStep}
	}
	deck := make([]int, n)
	seen := make([]bool, n+1)
	repeat := -1
	for i, card := range numbers {
		if card.Value < 1 || card.Value > n {
			return nil, text.Reject(BadCard, card, card.Value, n)
		}
		if seen[card.Value] && repeat < 0 {
			repeat = i
		}
		deck[i] = card.Value
		seen[card.Value] = true
	}
	if repeat >= 0 {
		return nil, text.Reject(Repeated, numbers[repeat], deck[repeat], slices.Index(seen[1:], false)+1)
	}
	return deck, nil
}
