package league

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// player is the same bookkeeping done another way: in plain Glicko, from Glickman's 1999 paper, which
// Glicko-2 stays close to for as long as the volatility stays near its start.
type player struct {
	rating, deviation float64
	games, wins, best int
	against           map[int]groupdb.Rivalry
}

func (p player) after(rivals []player, scores []float64) (rating, deviation float64) {
	const q, drift = math.Ln10 / 400, 0.06 * 173.7178
	var information, surprise float64
	for i, rival := range rivals {
		spread := q * rival.deviation / math.Pi
		g := 1 / math.Sqrt(1+3*spread*spread)
		expected := 1 / (1 + math.Pow(10, -g*(p.rating-rival.rating)/400))
		information, surprise = information+q*q*g*g*expected*(1-expected), surprise+g*(scores[i]-expected)
	}
	information, surprise = information/float64(len(rivals)), surprise/float64(len(rivals))
	precision := 1/(p.deviation*p.deviation+drift*drift) + information
	return p.rating + q/precision*surprise, 1 / math.Sqrt(precision)
}

// deal makes a game in which lower numbers score more. Those who quit rank last.
func deal(random *rand.Rand, everyone int) (seats []int, people []Finisher) {
	seats = random.Perm(everyone)[:1+random.IntN(4)]
	for _, who := range seats {
		quit := random.IntN(8) == 0
		people = append(people, Finisher{ID: fmt.Sprint(who), Quit: quit, Complete: !quit, Points: random.IntN(12) - 2*who})
	}
	for i := range people {
		me := &people[i]
		me.Place = 1
		for _, other := range people {
			if me.Quit && !other.Quit || me.Quit == other.Quit && other.Points > me.Points {
				me.Place++
			}
		}
		me.Won = me.Place == 1 && !me.Quit
	}
	return seats, people
}

func book(players []player, seats []int, people []Finisher, isRated bool) {
	before := append([]player{}, players...)
	for i, me := range people {
		p := &players[seats[i]]
		var rivals []player
		var scores []float64
		for k, other := range people {
			record, score := p.against[seats[k]], 0.0
			switch {
			case k == i:
				continue
			case me.Quit && other.Quit:
			case me.Place < other.Place:
				record.Wins, score = record.Wins+1, 1
			case me.Place == other.Place:
				record.Draws, score = record.Draws+1, 0.5
			default:
				record.Losses++
			}
			p.against[seats[k]], rivals, scores = record, append(rivals, before[seats[k]]), append(scores, score)
		}
		p.games++
		if isRated && len(rivals) > 0 {
			p.rating, p.deviation = p.after(rivals, scores)
		}
		if me.Won {
			p.wins++
		}
		if me.Complete {
			p.best = max(p.best, me.Points)
		}
	}
}

func TestALeagueOverManyGames(t *testing.T) {
	db, err := store.New(storetest.Location(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	players, random, league := make([]player, 6), rand.New(rand.NewPCG(5, 5)), groupdb.League{Group: "g", Game: "dart"}
	for i := range players {
		players[i] = player{rating: 1500, deviation: 350, best: math.MinInt, against: map[int]groupdb.Rivalry{}}
	}
	err = groupdb.DB{Store: db}.Write(t.Context(), func(tx groupdb.Tx) error {
		for game := range 120 {
			seats, people := deal(random, len(players))
			before, isRated := append([]player{}, players...), game%10 != 0
			book(players, seats, people, isRated)
			changes, err := Record(tx, Result{Group: league.Group, Game: league.Game, IsRated: isRated, People: people})
			if err != nil {
				return err
			}
			for _, who := range seats {
				got, isChanged := changes[fmt.Sprint(who)]
				if isChanged != (isRated && len(seats) > 1) || isChanged && (math.Abs(float64(got.Before)-before[who].rating) > 1 ||
					math.Abs(float64(got.After)-players[who].rating) > 1 || got.Provisional != (players[who].deviation > 150)) {
					t.Fatalf("game %d: %d got %+v, want %+v", game, who, got, players[who])
				}
			}
		}
		for who, want := range players {
			got, err := tx.Standing(league, fmt.Sprint(who))
			if err != nil || math.Abs(got.Deviation-want.deviation) > 1 || got.Games != want.games || got.Wins != want.wins ||
				got.Best.V != want.best {
				t.Errorf("%d: got %+v (%v), want %+v", who, got, err, want)
			}
			for rival, record := range want.against {
				if got, err := tx.Rivalry(league, fmt.Sprint(who), fmt.Sprint(rival)); err != nil || got != record {
					t.Errorf("%d against %d: got %+v (%v), want %+v", who, rival, got, err, record)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
