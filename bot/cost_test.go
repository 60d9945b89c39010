package bot

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/archery"
	"github.com/starshot/starshot/games/cards"
	"github.com/starshot/starshot/games/dart"
)

// crowd is how many requests are in flight at once.
const crowd = 16

// usage reads a process's CPU time so far, and its resident memory.
func usage(b *testing.B, pid int) (microseconds, megabytes float64) {
	const userTicks, systemTicks, residentPages, tick = 13, 14, 23, 10_000
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		b.Fatal(err)
	}
	field := func(i int) float64 {
		value, _ := strconv.ParseFloat(strings.Fields(string(stat))[i], 64)
		return value
	}
	return (field(userTicks) + field(systemTicks)) * tick, field(residentPages) * float64(os.Getpagesize()) / (1 << 20)
}

// errand prepares for one member of the crowd to make some requests, and returns what makes the nth.
type errand func(b *testing.B, fake *discordtest.Server, who string, requests int) func(n int)

func asking(game string, inputs []puzzle.Example) errand {
	return func(b *testing.B, fake *discordtest.Server, who string, _ int) func(int) {
		return func(n int) {
			if answer := fake.Ask(discordtest.Command(who, game,
				"input="+inputs[n%len(inputs)].Input, "picture=false")); answer.Data.Flags != 0 {
				b.Errorf("refused: %s", answer.Raw)
			}
		}
	}
}

// duel is a game for two, whose players go by the last board that they saw.
type duel struct {
	name  string
	board discordtest.Message
}

func (d *duel) ask(b *testing.B, fake *discordtest.Server, request discordtest.Interaction) {
	const private = 64
	request.Bare = true
	answer := fake.Ask(request)
	d.board = answer.Data
	if d.board.Content == "" || d.board.Flags&private != 0 {
		b.Errorf("not answered with the board: %s", answer.Raw)
	}
}

// startDuels takes each step at every table before the next. A press that overtakes the storing of the
// last one's token leads to an edit, and at their pace those would go on into the time that is measured.
func startDuels(b *testing.B, fake *discordtest.Server, game, who string, count int) []*duel {
	duels := make([]*duel, count)
	for i := range duels {
		duels[i] = &duel{name: fmt.Sprint(who, "x", i)}
		duels[i].ask(b, fake, discordtest.Command(duels[i].name+"a", "play", "game="+game))
	}
	for _, d := range duels {
		d.ask(b, fake, d.board.Press(d.name+"b", 0, 0))
	}
	for _, d := range duels {
		d.ask(b, fake, d.board.Press(d.name+"a", 0, 1))
	}
	return duels
}

// awaited is somebody who has yet to move, or "" once the game is over.
func (d *duel) awaited() string {
	_, line, isOpen := strings.Cut(d.board.Content, "⏳ ")
	if !isOpen {
		return ""
	}
	_, seat, _ := strings.Cut(line, d.name)
	return d.name + seat[:1]
}

// style is how a game is played.
type style struct {
	game  string
	moves int // in a game of two; in cards, where a player without a choice makes none, a little under the average
	press func(board discordtest.Message, who string, n int) discordtest.Interaction
}

func styles() []style {
	return []style{
		{"dart", 2 * dart.Throws, func(board discordtest.Message, who string, n int) discordtest.Interaction {
			return board.Press(who, 0, n%int(dart.Aims))
		}},
		{"archery", 2 * archery.Ends, shoot},
		{"cards", 15, bid},
	}
}

// shoot sends a whole volley in one press on the board. The pad would add edits, whose number depends on their pace.
func shoot(board discordtest.Message, who string, n int) discordtest.Interaction {
	control := chat.Control(board.Components[0].Components[0].CustomID)
	args := bottest.ArgumentsOf(control)
	end, _ := strconv.Atoi(args[2])
	var volley archery.Volley
	for arrow := range archery.ArrowsIn(end) {
		volley[(n+arrow*arrow)%archery.Rings]++
	}
	args[0], args[4] = string(playable.Pick), fmt.Sprint(int64(volley.Move()))
	board.Components[0].Components[0].CustomID = string(chat.NewControl(control.Route(), args...))
	return board.Press(who, 0, 0)
}

// bid keeps a card that helps the player, who can then pay for it, or else neither.
func bid(board discordtest.Message, who string, _ int) discordtest.Interaction {
	_, line, _ := strings.Cut(board.Content, who)
	line, _, _ = strings.Cut(line, "\n")
	wanted := cards.KeepNeither
	if strings.ContainsAny(line, "⭐🌱") {
		wanted = cards.KeepFirst
	}
	for column, button := range board.Components[0].Components {
		if strings.HasSuffix(button.CustomID, fmt.Sprint(":", int(wanted))) {
			return board.Press(who, 0, column)
		}
	}
	return board.Press(who, 0, 0)
}

// playing starts games for two, and then moves in one after the other. The last move of each counts the ratings.
func (s style) playing(b *testing.B, fake *discordtest.Server, who string, requests int) func(int) {
	line := startDuels(b, fake, s.game, who, (requests+s.moves-1)/s.moves)
	return func(n int) {
		if len(line) == 0 {
			line = startDuels(b, fake, s.game, fmt.Sprint(who, "y", n), 1)
		}
		d := line[0]
		d.ask(b, fake, s.press(d.board, d.awaited(), n))
		line = line[1:]
		if d.awaited() != "" {
			line = append(line, d)
		}
	}
}

// subject is a running binary, with a crowd that is ready to make its requests.
type subject struct {
	name     string
	pid      int
	members  [crowd]func(n int)
	spentCPU float64 // on getting ready
}

func newSubject(b *testing.B, name, binary string, prepare errand, requests int) *subject {
	fake := discordtest.New(b, 1)
	s := &subject{name: name, pid: launch(b, binary, fake, storetest.Location(b)).Process.Pid}
	var busy sync.WaitGroup
	for i := range s.members {
		busy.Go(func() { s.members[i] = prepare(b, fake, strconv.Itoa(i), requests) })
	}
	busy.Wait()
	s.spentCPU, _ = usage(b, s.pid)
	return s
}

func (s *subject) serve(from, to int) {
	var busy sync.WaitGroup
	for _, request := range s.members {
		busy.Go(func() {
			for n := from; n < to; n++ {
				request(n)
			}
		})
	}
	busy.Wait()
}

// BenchmarkProcess drives the built binaries over loopback, and reports their own CPU time for a reply against the
// baseline's. They take short turns, so that the machine's changes of pace fall on all alike.
// Give it a count: -benchtime 20000x.
func BenchmarkProcess(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("reads /proc")
	}
	starshot, each := build(b, "../cmd/bot"), (b.N+crowd-1)/crowd
	baseline := newSubject(b, "baseline", build(b, "./internal/chat/discord/baseline"),
		asking("dart", puzzles.All()[0].Examples), each)
	subjects := []*subject{baseline}
	for _, style := range styles() {
		subjects = append(subjects, newSubject(b, style.game+"-move", starshot, style.playing, each))
	}
	for _, game := range puzzles.All().AtTables() {
		subjects = append(subjects, newSubject(b, game.Name, starshot, asking(game.Name, game.Examples), each))
	}
	compare(b, baseline, subjects, each)
}

// compare has every member of each subject's crowd make so many requests, and reports what they cost.
func compare(b *testing.B, baseline *subject, subjects []*subject, each int) {
	const turn = 25
	for from := 0; from < each; from += turn {
		for _, s := range subjects {
			s.serve(from, min(from+turn, each))
		}
	}
	var unit float64
	for _, s := range subjects {
		total, memory := usage(b, s.pid)
		if cpu := (total - s.spentCPU) / float64(each*crowd); s == baseline {
			unit = cpu
			b.ReportMetric(cpu, "baseline-µs")
		} else {
			b.ReportMetric(cpu/unit, s.name+"-ratio")
		}
		b.ReportMetric(memory, s.name+"-MB")
	}
	b.ReportMetric(0, "ns/op")
}

func build(t testing.TB, pkg string) string {
	t.Helper()
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("builds the binary, and sends it signals")
	}
	binary := filepath.Join(t.TempDir(), "binary")
	if output, err := exec.Command("go", "build", "-o", binary, pkg).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return binary
}

func launch(t testing.TB, binary string, fake *discordtest.Server, database string) *exec.Cmd {
	t.Helper()
	fake.Upset("", "")
	process := spawn(t, binary, fake, database)
	fake.AwaitConnected()
	return process
}

func spawn(t testing.TB, binary string, fake *discordtest.Server, database string, settings ...string) *exec.Cmd {
	t.Helper()
	process := exec.Command(binary)
	process.Dir, process.Stderr = filepath.Dir(binary), &output{}
	process.Env = []string{"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + fake.URL,
		"DATABASE_URL=" + database, "RATE_LIMIT=0", "ROUND_SECONDS=300"}
	process.Env = append(process.Env, settings...)
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Process.Kill() })
	return process
}
