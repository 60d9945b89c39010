package bot

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/games/dart"
)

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
	process.Env = []string{"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + fake.URL, "DATABASE_URL=" + database, "RATE_LIMIT=0", "ROUND_SECONDS=300"}
	process.Env = append(process.Env, settings...)
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Process.Kill() })
	return process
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
