package bot

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// picturing asks for the default reply to the games in turn, on seeded random inputs.
// A reply without its picture is an error.
func picturing(games ...puzzle.Puzzle) errand {
	return func(b *testing.B, fake *discordtest.Server, who string, _ int) func(int) {
		var seed [32]byte
		copy(seed[:], who)
		random := rand.New(rand.NewChaCha8(seed))
		return func(n int) {
			game := games[n%len(games)]
			answer := fake.Ask(discordtest.Command(who, game.Name, "input="+game.RandomInput(random).String()))
			if !strings.Contains(answer.Raw, `"filename":"`+game.Name+`.png"`) {
				b.Errorf("no picture: %s", answer.Raw)
			}
		}
	}
}

// BenchmarkProcessPictures is BenchmarkProcess for the default replies: a process for each game, and one for all, which
// takes the most memory. It stands apart because its long turns would charge the cheap replies for their idle time.
func BenchmarkProcessPictures(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("reads /proc")
	}
	starshot, each := build(b, "../cmd/bot"), (b.N+crowd-1)/crowd
	baseline := newSubject(b, "baseline", build(b, "./internal/chat/discord/baseline"),
		asking("dart", puzzles.All()[0].Examples), each)
	subjects := []*subject{baseline, newSubject(b, "all", starshot, picturing(puzzles.All().AtTables()...), each)}
	for _, game := range puzzles.All().AtTables() {
		subjects = append(subjects, newSubject(b, game.Name, starshot, picturing(game), each))
	}
	compare(b, baseline, subjects, each)
}
