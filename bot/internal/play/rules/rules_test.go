package rules

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/starshot/starshot/games"
)

// sums is a match of four rounds in which a move, from 0 to 9, is simply scored.
// A computer plays its level, and an absent player 0.
type sums struct {
	Closed int
	Points []int
	Gone   []bool
}

func (m *sums) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "%q", fmt.Sprint(*m)), nil
}
func (m *sums) Round() int                                               { return m.Closed + 1 }
func (*sums) Legal(_ int, move games.Move) bool                          { return move >= 0 && move <= 9 }
func (*sums) Fallback(int, *rand.Rand) games.Move                        { return 0 }
func (*sums) Computer(_ int, level games.Level, _ *rand.Rand) games.Move { return games.Move(level) }
func (m *sums) Score(seat int) games.Score                               { return games.Score{Points: m.Points[seat]} }

func (m *sums) Turn(seat int) games.Turn {
	if m.Closed == 4 || m.Gone[seat] {
		return games.Done
	}
	return games.Free
}

func (m *sums) Play(moves map[int]games.Move, _ *rand.Rand) {
	for seat := range m.Points {
		move, moved := moves[seat]
		m.Points[seat], m.Gone[seat] = m.Points[seat]+int(move), m.Gone[seat] || !moved
	}
	m.Closed++
}

func newTable(seats ...Seat) *Table {
	return &Table{
		Phase: Lobby, Pace: Live(), Seats: seats, RoundLength: time.Minute,
		Deal: func(terms Terms, _ *rand.Rand) games.Match {
			seats := terms.Seats
			return &sums{Points: make([]int, seats), Gone: make([]bool, seats)}
		},
	}
}

// actionOf reads a step: a person's letter and then + joins, ! starts, - leaves, ~ leaves the lobby, x withdraws,
// c and r add and remove a hard computer, ? moves in the round before, and a number is a move.
// "." lets the time run out.
func actionOf(t *Table, step string) Action {
	who, verb := step[:1], step[1:]
	if move, err := strconv.Atoi(verb); err == nil {
		return Move{Person: who, Round: t.Round(), Move: games.Move(move)}
	}
	return map[string]Action{
		"": Expire{}, "+": Join{Person{who, who}}, "!": Start{Person: who},
		"-": Leave{Person: who}, "~": Leave{who, true}, "x": Withdraw{who},
		"c": AddComputer{who, games.Hard}, "r": RemoveComputer{who, games.Hard}, "?": Move{Person: who, Round: t.Round() - 1},
	}[verb]
}

func play(t *Table, script string) (effect Effect, refusal Refusal) {
	for step := range strings.FieldsSeq(script) {
		effect, refusal = t.Apply(actionOf(t, step), Moment{Now: time.Unix(0, 0)})
	}
	return effect, refusal
}

// summary gives the phase and each seat: its name or C, ? if it is awaited, and its place, with * for a win.
func summary(t *Table) string {
	parts := []string{string(t.Phase)}
	for _, s := range t.Seats {
		part := s.ID + map[bool]string{true: "C"}[s.IsComputer()] + map[bool]string{true: "?"}[s.Awaited]
		if s.Place > 0 {
			part += strconv.Itoa(s.Place) + map[bool]string{true: "*"}[t.Won(s)]
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func TestScripts(t *testing.T) {
	for _, c := range []struct {
		name, script, want string
		refusal            Refusal
	}{
		{"a host alone gets a computer", "a+ a!", "playing a C", ""},
		{"the next person hosts", "a+ b+ a- b!", "playing b C", ""},
		{"only the host starts", "a+ b+ b!", "lobby a b", HostOnly},
		{"only the host adds computers", "a+ b+ bc", "lobby a b", HostOnly},
		{"only the host removes computers", "a+ b+ ac br", "lobby a b C", HostOnly},
		{"the newest computer goes", "a+ ac b+ ac ar", "lobby a C b", ""},
		{"a lobby of computers closes", "a+ ac a-", "closed C", ""},
		{"a lobby expires", "a+ . b+", "closed a", Gone},
		{"one seat each", "a+ a+", "lobby a", AlreadySeated},
		{"eight seats", "a+ ac ac ac ac ac ac ac b+", "lobby a C C C C C C C", Full},
		{"eight seats for computers too", "a+ ac ac ac ac ac ac ac ac", "lobby a C C C C C C C", Full},
		{"no joining a running game", "a+ a! b+", "playing a C", Started},
		{"no move in the lobby", "a+ a1", "lobby a", NotStarted},
		{"a stranger cannot leave", "a+ b-", "lobby a", NotJoined},
		{"the lobby's Leave forfeits nothing", "a+ b+ a! b~", "playing a b", Started},
		{"a stranger cannot move", "a+ b+ a! z1", "playing a b", Bystander},
		{"a move must be legal", "a+ b+ a! a10", "playing a b", Illegal},
		{"a move is for the round seen", "a+ b+ a! a1 b1 a?", "playing a b", Stale},
		{"the highest score wins", "a+ b+ a! a1 b2 a1 b2 a1 b2 a1 b2", "finished a2 b1*", ""},
		{"the last move stands", "a+ b+ a! a9 a0 b1 a1 b1 a1 b1 a1 b1", "finished a2 b1*", ""},
		{"a draw is no win", "a+ b+ a! a1 b1 a1 b1 a1 b1 a1 b1 a1", "finished a1 b1", Over},
		{"a shared first place is a win over the rest", "a+ b+ ac a! a9 b9 a9 b9 a9 b9 a9 b9", "finished a1* b1* C3", ""},
		{"two missed rounds in a row are out", "a+ b+ c+ a! a1 b1 c9 a1 b1 . a1 b1 . c1", "playing a b c", Out},
		{"a move forgives a missed round", "a+ b+ a! a1 . a1 b9 a1 . a1 b9", "finished a2 b1*", ""},
		{"who leaves later ranks higher", "a+ b+ c+ a! a9 b1 c0 a- b-", "finished a3 b2 c1*", ""},
		{"timing out together is ranked by score", "a+ b+ c+ a! a1 b2 c0 c0 . c0 .", "finished a3 b2 c1*", ""},
		{"who never moved ranks last", "a+ b+ c+ d+ a! a0 b5 . a- c- d-", "finished a2 b1* c3 d3", ""},
		{"an idle last player must still move", "a+ b+ a! a1 . a-", "playing a b", ""},
		{"and then wins", "a+ b+ a! a1 . a- b0", "finished a2 b1*", ""},
		{"sleepers win nothing", "a+ b+ a! . .", "finished a1 b1", ""},
		{"leaving ends the wait", "a+ b+ c+ a! a1 b1 c- a?", "playing a b c", Stale},
		{"withdrawing forfeits", "a+ b+ a! ax", "finished a2 b1*", ""},
	} {
		table := newTable()
		if _, refusal := play(table, c.script); summary(table) != c.want || refusal != c.refusal {
			t.Errorf("%s: got %q, %q; want %q, %q", c.name, summary(table), refusal, c.want, c.refusal)
		}
	}
}

func TestARematchKeepsItsSeries(t *testing.T) {
	first := newTable()
	play(first, "a+ b+ c+ ac a! a9 b0 c0 a9 b0 c0 a9 b0 c0 a9 b0 c0")
	first.Seats[2].Person = Person{} // forgotten
	for script, want := range map[string]string{
		"b+": "lobby a? C b", "b+ a+": "playing C b a",
		"b+ d+ b- a+": "lobby C b? d a", "b+ ax": "lobby C b", "b+ b!": "playing C b",
	} {
		next := newTable(first.Sequel("ann")...)
		play(next, script)
		if summary(next) != want || next.SeatOf("a") >= 0 && next.Seats[next.SeatOf("a")].Wins != 1 {
			t.Errorf("%s: got %s, %+v", script, summary(next), next.Seats)
		}
	}
}

func TestEffects(t *testing.T) {
	for script, want := range map[string]Effect{
		"a1": {Changed: true}, "a1 a1": {}, "a1 a2": {Changed: true, Replaced: true},
		"a-": {Changed: true, Ended: true}, "a- b-": {}, "a- .": {},
	} {
		if got, _ := play(newTable(), "a+ b+ a! "+script); got != want {
			t.Errorf("%s: got %+v, want %+v", script, got, want)
		}
	}
}

func TestFinishers(t *testing.T) {
	for script, want := range map[string][]Finisher{
		"a1 b2 a1 b2 a1 b2 a1 b2": {{ID: "a", Name: "a", Place: 2, Complete: true, Points: 4},
			{ID: "b", Name: "b", Place: 1, Won: true, Complete: true, Points: 8}},
		"a9 b2 a-": {{ID: "a", Name: "a", Place: 2, Quit: true, Points: 9},
			{ID: "b", Name: "b", Place: 1, Won: true, Points: 2}},
		". .": nil,
	} {
		table := newTable()
		play(table, "a+ b+ a! "+script)
		if !slices.Equal(table.Finishers(), want) {
			t.Errorf("%s: got %+v", script, table.Finishers())
		}
	}
}

func TestInvariants(t *testing.T) {
	steps := rapid.Custom(func(t *rapid.T) string {
		if verb := rapid.SampledFrom(strings.Fields("+ + + ! - ~ x c r ? 0 1 1 5 5 9 9 10 .")).Draw(t, "verb"); verb != "." {
			return rapid.SampledFrom(strings.Fields("a a b b d e")).Draw(t, "who") + verb
		}
		return "."
	})
	rapid.Check(t, func(t *rapid.T) {
		table, now, endings := newTable(), time.Unix(0, 0), 0
		play(table, "a+ b+")
		state := func() string {
			text, _ := json.Marshal([]any{summary(table), table.Seats, table.Match, table.Due})
			return string(text)
		}
		for _, step := range rapid.SliceOfN(steps, 10, 80).Draw(t, "steps") {
			before, round, due := state(), table.Round(), table.Due
			now = now.Add(time.Second)
			effect, refusal := table.Apply(actionOf(table, step), Moment{Now: now})
			if effect.Ended {
				endings++
			}
			switch {
			case effect.Changed != (state() != before), refusal != "" && effect.Changed:
				t.Fatalf("%s reported %+v, %q:\n%s\n%s", step, effect, refusal, before, state())
			case table.IsOpen() == table.Due.IsZero(), table.seated() > MaxSeats,
				table.Round() < round, (endings == 1) != (table.Phase == Finished):
				t.Fatalf("after %s: %s", step, state())
			case table.Phase == Lobby && effect.Changed && !table.Due.Equal(now.Add(LobbyLife)):
				t.Fatalf("after %s, the lobby closes at %v", step, table.Due)
			case table.Phase == Playing && !table.anySeat(table.Awaits):
				t.Fatalf("after %s, the round waits for nobody: %s", step, state())
			case table.Phase == Playing &&
				!table.Due.Equal(map[bool]time.Time{true: due, false: now.Add(time.Minute)}[round == table.Round()]):
				t.Fatalf("after %s, the round closes at %v", step, table.Due)
			}
		}
		for _, s := range table.Seats {
			if ahead := table.Count(func(other Seat) bool {
				return other.Place < s.Place
			}); table.Phase == Finished && s.Place != ahead+1 {
				t.Fatalf("%s is no ranking", summary(table))
			}
		}
	})
}
