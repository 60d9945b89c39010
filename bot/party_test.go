package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

const (
	aNight     = "night"
	partyRound = 10 * time.Second
)

// party is people who play relaxed games, or nights, in a server of their own for ever. Each looks at the board before they move.
type party struct {
	game, server string
	size, turn   int
	isSetUp      bool
	public       discordtest.Message // of the night
	answered     map[partyMove]bool
}

type partyMove struct {
	table, person string
	round         int
}

func newParty(game string, size int) *party {
	return &party{game: game, size: size, server: fmt.Sprintf("%d%d", game[0], size), answered: map[partyMove]bool{}}
}

func (p *party) person(i int) string { return fmt.Sprint(p.server, "-", i%p.size) }

// pressOf presses the last button whose control holds one of some verbs.
func pressOf(m discordtest.Message, who string, verbs ...string) (press discordtest.Interaction, control []string) {
	for row, buttons := range m.Components {
		for column, button := range buttons.Components {
			if parts := strings.Split(button.CustomID, ":"); slices.Contains(verbs, parts[2]) {
				press, control = m.Press(who, row, column), parts
			}
		}
	}
	return press, control
}

// step gives one person their turn, and reports whether all its requests were answered.
func (p *party) step(ctx context.Context, fake *discordtest.Server) (answered bool) {
	answered = true
	send := func(request discordtest.Interaction) discordtest.Message {
		request.Bare, request.Server = true, p.server
		answer, isAnswered := fake.Send(ctx, request)
		answered = answered && isAnswered
		return answer.Data
	}
	p.turn++
	who := p.person(p.turn)
	if !p.isSetUp {
		send(discordtest.Command(who, "settings", fmt.Sprint("round_seconds=", partyRound.Seconds())))
		p.isSetUp = answered
		return answered
	}
	look := p.lookAtRelaxed
	if p.game == aNight {
		look = p.lookAtNight
	}
	board := look(who, send)
	move, control := pressOf(board, who, "pick", "random")
	if control == nil || control[4] != "0" && !strings.Contains(board.Content, "⏳ "+who) {
		return answered
	}
	if said := send(move).Content; answered && !strings.Contains(said, "did not count") && !strings.Contains(said, "no move") {
		round, _ := strconv.Atoi(control[4])
		p.answered[partyMove{control[3], who, max(round, 1)}] = true
	}
	return answered
}

type sender func(discordtest.Interaction) discordtest.Message

func (p *party) lookAtRelaxed(_ string, send sender) discordtest.Message {
	host := p.person(0)
	board := send(discordtest.Command(host, "board"))
	start, inLobby := pressOf(board, host, "start")
	if _, isOver := pressOf(board, host, "rematch"); isOver != nil || strings.Contains(board.Content, "no table") {
		return send(discordtest.Command(host, "play", "game="+p.game, "pace=relaxed"))
	} else if inLobby != nil && strings.Count(board.Content, "✅") == p.size {
		send(start)
		return discordtest.Message{}
	}
	return board
}

func (p *party) lookAtNight(who string, send sender) discordtest.Message {
	if play, isOn := pressOf(p.public, who, "play"); isOn != nil {
		own := send(play)
		if _, isOver := pressOf(own, who, "rematch"); isOver != nil {
			p.public = discordtest.Message{}
		}
		return own
	}
	if p.public = send(discordtest.Command(who, "night")); strings.Contains(p.public.Content, fmt.Sprint(p.size, " of 64")) {
		start, _ := pressOf(p.public, who, "start")
		send(start) // which only the host's turn brings about
	}
	return discordtest.Message{}
}

// checkParties finds every answered move in the database, every result counted once, and every night in step with its tables.
func checkParties(t *testing.T, database string, parties []*party) {
	db := storetest.Open(t, database)
	defer db.Close()
	type seatKey struct{ table, person string }
	seats, results := map[seatKey]rules.Seat{}, 0
	for _, row := range storetest.Rows(t, db, `SELECT g.id, s.user_id, s.seat, g.state FROM game_tables g JOIN seats s ON s.table_id = g.id WHERE s.user_id IS NOT NULL`) {
		var state struct{ Seats []rules.Seat }
		columns := strings.SplitN(row, " ", 4)
		number, _ := strconv.Atoi(columns[2])
		if err := json.Unmarshal([]byte(columns[3]), &state); err != nil {
			t.Fatal(err)
		}
		seat := state.Seats[number]
		if seats[seatKey{columns[0], columns[1]}] = seat; seat.Place > 0 && (seat.HasMoved() || seat.Stayed()) {
			results++
		}
	}
	if counted := storetest.Rows(t, db, `SELECT COALESCE(SUM(games), 0) FROM standings`)[0]; counted != strconv.Itoa(results) {
		t.Fatalf("%s results were counted, for %d seats at finished tables", counted, results)
	}
	made := map[seatKey]int{}
	for _, p := range parties {
		for move := range p.answered {
			made[seatKey{move.table, move.person}]++
		}
	}
	for key, moves := range made {
		if seat := seats[key]; moves > seat.Played+1 || moves > seat.Played && seat.Move == nil {
			t.Fatalf("%v had %d moves answered, but the seat is %+v", key, moves, seat)
		}
	}
	atNights := 0
	for _, row := range storetest.Rows(t, db, `SELECT n.id, p.user_id, p.player, p.is_champion, n.state FROM nights n JOIN night_players p ON p.night_id = n.id`) {
		columns := strings.SplitN(row, " ", 5)
		n := night.Night{ID: columns[0]}
		number, _ := strconv.Atoi(columns[2])
		if err := json.Unmarshal([]byte(columns[4]), &n); err != nil || (n.Champion() == number) != (columns[3] == "1") {
			t.Fatalf("%s: %v", row, err)
		}
		for _, entry := range n.Players[number].Entries {
			n.Stage = entry.Stage
			if seat, exists := seats[seatKey{n.TableID(entry.Table), columns[1]}]; !exists || seat.Place != entry.Place {
				t.Fatalf("%s has %+v, but the seat is %+v", columns[1], entry, seat)
			}
			atNights++
		}
	}
	if dealt := storetest.Rows(t, db, `SELECT COUNT(user_id) FROM seats WHERE table_id LIKE '%/%'`)[0]; dealt != strconv.Itoa(atNights) {
		t.Fatalf("nights know of %d seats, and %s were dealt", atNights, dealt)
	}
}
