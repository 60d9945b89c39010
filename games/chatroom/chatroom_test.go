package chatroom

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	log := func(entries ...string) Input { return Input{entries} }
	visits := slices.Repeat([]string{"Enter a B", "Leave a"}, 50_001)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: log("Enter a B")},
		{Input: log(visits[:100_000]...)},
		{Input: log("Enter AZaz09AZaz 09azAZ09az", "Enter Leave Enter", "Change Leave Enter")},
		{Input: log(), Kind: games.ListLength, Where: "record"},
		{Input: log(visits[:100_001]...), Kind: games.ListLength, Where: "record"},
		{Input: log("enter a B"), Kind: games.BadForm, Where: "record[0]"},
		{Input: log(""), Kind: games.BadForm, Where: "record[0]"},
		{Input: log("Enter a"), Kind: games.BadForm, Where: "record[0]"},
		{Input: log("Enter a "), Kind: games.BadForm, Where: "record[0]"},
		{Input: log("Enter  B"), Kind: games.BadForm, Where: "record[0]"},
		{Input: log("Enter a B", "Leave "), Kind: games.BadForm, Where: "record[1]"},
		{Input: log("Enter a B", "Leave a B"), Kind: games.BadForm, Where: "record[1]"},
		{Input: log("Enter a B", "Change a B C"), Kind: games.BadForm, Where: "record[1]"},
		{Input: log("Enter abcdefghijk B"), Kind: NameLength, Where: "record[0]"},
		{Input: log("Enter a Abcdefghijk"), Kind: NameLength, Where: "record[0]"},
		{Input: log("Enter a_b B"), Kind: games.BadCharacter, Where: "record[0]"},
		{Input: log("Enter a 무지"), Kind: games.BadCharacter, Where: "record[0]"},
		{Input: log("Enter a B", "Leave A"), Kind: NotInside, Where: "record[1]"},
		{Input: log("Change a B"), Kind: NotInside, Where: "record[0]"},
		{Input: log("Enter a B", "Leave a", "Change a C"), Kind: NotInside, Where: "record[2]"},
		{Input: log("Enter a B", "Leave a", "Leave a"), Kind: NotInside, Where: "record[2]"},
		{Input: log("Enter a B", "Change a C", "Enter a D"), Kind: AlreadyInside, Where: "record[2]"},
	})
}

func TestAgreesWithRewritingTheEarlierMessages(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var in Input
		var want, authors []string
		inside := map[string]string{}
		for range 1 + random.IntN(12) {
			id, nickname := string("aAb"[random.IntN(3)]), string("XYZ"[random.IntN(3)])
			switch {
			case inside[id] == "":
				in.Record = append(in.Record, "Enter "+id+" "+nickname)
				want, authors = append(want, nickname+"님이 들어왔습니다."), append(authors, id)
			case random.IntN(2) == 0:
				in.Record = append(in.Record, "Change "+id+" "+nickname)
			default:
				in.Record = append(in.Record, "Leave "+id)
				want, authors = append(want, inside[id]+"님이 나갔습니다."), append(authors, id)
				delete(inside, id)
				continue
			}
			inside[id] = nickname
			for i, author := range authors {
				if author == id {
					want[i] = nickname + want[i][1:]
				}
			}
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%q: got %q, want %q", in.Record, got, want)
		}
	}
}
