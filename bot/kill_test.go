package bot

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/dart"
)

var kills = flag.Int("kills", 20, "how often TestKilledDuringPlay kills the bot")

// snapshot copies a dead bot's SQLite files, so that looking does not do the bot's recovery for it.
func snapshot(t *testing.T, database string) string {
	copied := storetest.File(t)
	for _, suffix := range []string{"", "-wal"} {
		data, err := os.ReadFile(database + suffix)
		if err != nil || os.WriteFile(copied+suffix, data, 0o600) != nil {
			t.Fatal("cannot copy", database+suffix, err)
		}
	}
	return copied
}

func checkStored(t *testing.T, database string, moves map[throw]bool) {
	db := storetest.Open(t, database)
	defer db.Close()
	for th := range moves {
		rows := storetest.Rows(t, db, `SELECT state, match_json FROM game_tables WHERE id = '`+th.table+`'`)
		state, stored, _ := strings.Cut(strings.Join(rows, ""), " ")
		var pending struct{ Seats []struct{ Move *int } }
		match, err := dart.LoadMatch([]byte(stored))
		if err != nil || json.Unmarshal([]byte(state), &pending) != nil {
			t.Fatalf("%+v: the table is lost: %v", th, err)
		}
		aims := match.Aims(th.seat)
		if move := pending.Seats[th.seat].Move; move != nil {
			aims = append(aims, dart.Aim(*move))
		}
		if len(aims) < th.round || aims[th.round-1] != dart.Aim(th.aim()) {
			t.Fatalf("%+v was answered, but the table holds %v", th, aims)
		}
	}
}

func TestKilledDuringPlay(t *testing.T) {
	effort.OnlyExhaustive(t)
	binary, fake, database := build(t, "../cmd/bot"), discordtest.New(t, 1), storetest.File(t)
	random, pairs, moves := rand.New(rand.NewPCG(1, 1)), make([]pair, 4), 0
	parties := []*party{newParty("dart", 2), newParty("archery", 3),
		newParty("cards", 2), newParty(aNight, 2), newParty(aNight, 9)}
	count := func(database, rows string) string {
		db := storetest.Open(t, database)
		defer db.Close()
		return storetest.Rows(t, db, `SELECT COUNT(*) FROM `+rows)[0]
	}
	const champions = `night_players WHERE is_champion = 1`
	for life, hasChampion := 0, false; life < *kills || !hasChampion; life++ {
		if life == *kills+100 {
			t.Fatal("no night has a champion")
		}
		process := launch(t, binary, fake, database)
		alive, died := context.WithTimeout(t.Context(), discordtest.Patience)
		var left atomic.Int64
		left.Store(1 + random.Int64N(120))
		// A start gives a night's pause its whole length again, so some lives outlast one, and end as the next game begins.
		spared := time.Now()
		if life%6 == 5 {
			spared = spared.Add(partyRound/3 + time.Duration(random.Int64N(int64(time.Second))))
		}
		var playing sync.WaitGroup
		play := func(step func(context.Context, *discordtest.Server) bool) {
			playing.Go(func() {
				for answered := true; answered; {
					answered = step(alive, fake)
					if time.Now().Before(spared) {
						time.Sleep(10 * time.Millisecond)
					} else if left.Add(-1) == 0 {
						_ = process.Process.Kill()
						_ = process.Wait()
						died()
					}
				}
			})
		}
		for i := range pairs {
			pairs[i].name, pairs[i].answered = fmt.Sprint(i), map[throw]bool{}
			play(pairs[i].step)
		}
		for _, p := range parties {
			play(p.step)
		}
		playing.Wait()
		died()
		copied := snapshot(t, database)
		for _, p := range pairs {
			checkStored(t, copied, p.answered)
			moves += len(p.answered)
		}
		checkParties(t, copied, parties)
		hasChampion = count(copied, champions) != "0"
	}
	for _, p := range parties {
		moves += len(p.answered)
	}
	relaxed := count(database, `game_tables WHERE phase = 'finished' AND relaxed = 1`)
	t.Logf("%d kills or more, %d answered moves, %s finished games (%s relaxed), %s nights with a champion",
		*kills, moves, count(database, `game_tables WHERE phase = 'finished'`), relaxed, count(database, champions))
	if relaxed == "0" {
		t.Error("no relaxed game finished")
	}
	process := launch(t, binary, fake, database)
	if err := process.Process.Signal(syscall.SIGTERM); err != nil || process.Wait() != nil {
		t.Errorf("after SIGTERM: %v, %v\n%s", err, process.ProcessState, process.Stderr)
	}
}

const (
	aNight     = "night"
	partyRound = 10 * time.Second
)

// party is people who play relaxed games, or nights, in a server of their own for ever.
// Each looks at the board before they move.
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
	if said := send(move).Content; answered && !strings.Contains(said, "did not count") &&
		!strings.Contains(said, "no move") {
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
	p.public = send(discordtest.Command(who, "night"))
	if strings.Contains(p.public.Content, fmt.Sprint(p.size, " of 64")) {
		start, _ := pressOf(p.public, who, "start")
		send(start) // which only the host's turn brings about
	}
	return discordtest.Message{}
}

// checkParties finds every answered move in the database, every result counted once,
// and every night in step with its tables.
func checkParties(t *testing.T, database string, parties []*party) {
	db := storetest.Open(t, database)
	defer db.Close()
	type seatKey struct{ table, person string }
	seats, results := map[seatKey]rules.Seat{}, 0
	for _, row := range storetest.Rows(t, db, `SELECT g.id, s.user_id, s.seat, g.state
		FROM game_tables g JOIN seats s ON s.table_id = g.id WHERE s.user_id IS NOT NULL`) {
		var state struct{ Seats []rules.Seat }
		columns := strings.SplitN(row, " ", 4)
		number, _ := strconv.Atoi(columns[2])
		if err := json.Unmarshal([]byte(columns[3]), &state); err != nil {
			t.Fatal(err)
		}
		seat := state.Seats[number]
		seats[seatKey{columns[0], columns[1]}] = seat
		if seat.Place > 0 && (seat.HasMoved() || seat.Stayed()) {
			results++
		}
	}
	if counted := storetest.Rows(t, db, `SELECT COALESCE(SUM(games), 0) FROM standings`)[0]; counted != strconv.Itoa(
		results) {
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
	for _, row := range storetest.Rows(t, db,
		`SELECT n.id, p.user_id, p.player, p.is_champion, n.state FROM nights n JOIN night_players p ON p.night_id = n.id`) {
		columns := strings.SplitN(row, " ", 5)
		n := night.Night{ID: columns[0]}
		number, _ := strconv.Atoi(columns[2])
		if err := json.Unmarshal([]byte(columns[4]), &n); err != nil ||
			slices.Contains(n.Champions(), number) != (columns[3] == "1") {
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
	if dealt := storetest.Rows(t, db, `SELECT COUNT(user_id) FROM seats WHERE table_id LIKE '%/%'`)[0]; dealt !=
		strconv.Itoa(atNights) {
		t.Fatalf("nights know of %d seats, and %s were dealt", atNights, dealt)
	}
}

// pair is two people who play darts against each other for ever, going by the last board that they saw.
type pair struct {
	name     string
	tables   int
	board    discordtest.Message
	turn     int
	answered map[throw]bool
}

type throw struct {
	table       string
	round, seat int
}

func (th throw) aim() int { return (th.round + th.seat) % int(dart.Aims) }

// step makes one request, and reports whether it was answered.
func (p *pair) step(ctx context.Context, fake *discordtest.Server) bool {
	who := func(seat int) string { return fmt.Sprint(p.name, "-", p.tables, "-", seat) }
	var request discordtest.Interaction
	var made throw
	switch text := p.board.Content; {
	case strings.Contains(text, "1 of 8"):
		request = p.board.Press(who(1), 0, 0)
	case strings.Contains(text, "2 of 8"):
		request = p.board.Press(who(0), 0, 1)
	case strings.Contains(text, "Pick your aim"):
		control := strings.Split(p.board.Components[0].Components[0].CustomID, ":")
		made = throw{control[3], int(control[4][0] - '0'), p.turn % 2}
		request = p.board.Press(who(made.seat), 0, made.aim())
		p.turn++
	default:
		p.tables++
		request = discordtest.Command(who(0), "play", "game=dart")
	}
	request.Bare = true
	answer, answered := fake.Send(ctx, request)
	if answered {
		if answer.Data.Content != "" { // a move that is repeated after a kill leaves the board as it is
			p.board = answer.Data
		}
		if made.table != "" && p.answered != nil {
			p.answered[made] = true
		}
	}
	return answered
}
