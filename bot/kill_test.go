package bot

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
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
	binary, fake, database := build(t, "../cmd/bot"), discordtest.New(t, 1), storetest.File(t)
	random, pairs, moves := rand.New(rand.NewPCG(1, 1)), make([]pair, 4), 0
	parties := []*party{newParty("dart", 2), newParty("archery", 3), newParty("cards", 2), newParty(aNight, 2), newParty(aNight, 9)}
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
					if answered = step(alive, fake); time.Now().Before(spared) {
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
