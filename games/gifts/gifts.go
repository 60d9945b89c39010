// Package gifts predicts who receives the most gifts next month. It is Programmers problem 258712.
package gifts

import (
	"cmp"
	"iter"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinFriends = 2
	MaxFriends = 50
	MaxName    = 10
	MaxGifts   = 10_000
)

// The faults of a name. Text is the name.
const (
	RepeatedName games.Kind = "gifts.repeated_name"
	UnknownName  games.Kind = "gifts.unknown_name"
	ToOneself    games.Kind = "gifts.to_oneself"
)

// Input is the arguments of solution(…). A gift is its giver, a space and its receiver.
type Input struct {
	Friends []string `json:"friends"`
	Gifts   []string `json:"gifts"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("friends").Entries(len(in.Friends), MinFriends, MaxFriends); err != nil {
		return err
	}
	isFriend := make(map[string]bool, len(in.Friends))
	for i, name := range in.Friends {
		if err := limit.Of("friends", i).Text(name, 1, MaxName, "a-z"); err != nil {
			return err
		}
		if isFriend[name] {
			return limit.Of("friends", i).Broken(games.InputError{Kind: RepeatedName, Text: name})
		}
		isFriend[name] = true
	}
	err := limit.Of("gifts").Entries(len(in.Gifts), 1, MaxGifts)
	for i := 0; err == nil && i < len(in.Gifts); i++ {
		err = limit.Of("gifts", i).Pair(in.Gifts[i], "A B", isFriend, UnknownName, ToOneself)
	}
	return err
}

// Row is one friend's line in the table of givers against receivers.
type Row struct {
	GaveTo []int // by the receiver's place in Friends
	Gave   int   // the sum of this row
	Got    int   // the sum of this friend's column
}

// Index is the friend's gift index.
func (r Row) Index() int { return r.Gave - r.Got }

// Table counts the gifts of a valid input. Its rows are in the order of Friends.
func Table(in Input) []Row {
	table := make([]Row, len(in.Friends))
	places := make(map[string]int, len(in.Friends))
	for place, name := range in.Friends {
		table[place].GaveTo = make([]int, len(in.Friends))
		places[name] = place
	}
	for _, gift := range in.Gifts {
		from, to, _ := strings.Cut(gift, " ")
		giver, receiver := places[from], places[to]
		table[giver].GaveTo[receiver]++
		table[giver].Gave++
		table[receiver].Got++
	}
	return table
}

// Nobody is the Winner of a pair whose gifts and indexes are both equal.
const Nobody = -1

// Step settles one pair. Friends are given by their places in Friends.
type Step struct {
	Pair    [2]int
	Gave    [2]int // what each of the pair gave the other
	Indexes [2]int
	ByIndex bool  // the two gave equally, so the indexes were compared
	Winner  int   // the friend who receives a gift, or Nobody
	Wins    []int // every friend's gifts so far; the next step overwrites it
}

// Steps settles each pair of friends of a valid input once.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		table := Table(in)
		wins := make([]int, len(table))
		for first := range table {
			for second := first + 1; second < len(table); second++ {
				step := settle(table, first, second)
				if step.Winner != Nobody {
					wins[step.Winner]++
				}
				step.Wins = wins
				if !yield(step) {
					return
				}
			}
		}
	}
}

func settle(table []Row, first, second int) Step {
	step := Step{
		Pair:    [2]int{first, second},
		Gave:    [2]int{table[first].GaveTo[second], table[second].GaveTo[first]},
		Indexes: [2]int{table[first].Index(), table[second].Index()},
		Winner:  Nobody,
	}
	step.ByIndex = step.Gave[0] == step.Gave[1]
	switch lead := cmp.Or(step.Gave[0]-step.Gave[1], step.Indexes[0]-step.Indexes[1]); {
	case lead > 0:
		step.Winner = first
	case lead < 0:
		step.Winner = second
	}
	return step
}

// Solve returns the most gifts that a friend of a valid input receives next month.
func Solve(in Input) (most int) {
	for step := range Steps(in) {
		if step.Winner != Nobody {
			most = max(most, step.Wins[step.Winner])
		}
	}
	return most
}
