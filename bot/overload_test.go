package bot

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func reportPeakMemory(b *testing.B, process *exec.Cmd) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	if _, unread := fmt.Sscan(peak, &kilobytes); err != nil || unread != nil {
		b.Fatal(err, unread)
	}
	b.ReportMetric(kilobytes/1024, "peak-MB")
}

// BenchmarkOverload sends one request for each iteration, whether or not the earlier ones have been answered.
func BenchmarkOverload(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("reads /proc")
	}
	binary := build(b, "../cmd/bot")
	b.Run("commands", func(b *testing.B) { floodWithCommands(b, binary) })
	b.Run("forgeries", func(b *testing.B) { floodWithForgeries(b, binary) })
}

// floodWithCommands asks for 1,000 card games with pictures a second, and counts the answers within Discord's 3 s.
func floodWithCommands(b *testing.B, binary string) {
	fake := discordtest.New(b, 1)
	process := launch(b, binary, fake, storetest.File(b))
	game, _ := puzzles.All().Find("cards")
	examples, began := game.Examples, time.Now()
	var unanswered, pictured atomic.Int64
	var asking sync.WaitGroup
	for i := range b.N {
		time.Sleep(time.Until(began.Add(time.Duration(i) * time.Millisecond)))
		asking.Go(func() {
			ctx, cancel := context.WithTimeout(b.Context(), 3*time.Second)
			defer cancel()
			if answer, isAnswered := fake.Send(ctx,
				discordtest.Command(fmt.Sprint(i), "cards", "input="+examples[i%len(examples)].Input)); !isAnswered {
				unanswered.Add(1)
			} else if strings.Contains(answer.Raw, ".png") {
				pictured.Add(1)
			}
		})
	}
	asking.Wait()
	b.ReportMetric(float64(unanswered.Load()), "unanswered")
	b.ReportMetric(float64(pictured.Load()), "pictured")
	reportPeakMemory(b, process)
}

// floodWithForgeries posts bodies of 1 MiB with a wrong signature, 500 at a time,
// and a signed command with every hundredth.
func floodWithForgeries(b *testing.B, binary string) {
	public, private, _ := ed25519.GenerateKey(rand.NewChaCha8([32]byte{}))
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || free.Close() != nil {
		b.Fatal(err)
	}
	fake := discordtest.New(b, 1)
	process := spawn(b, binary, fake, storetest.File(b),
		"HTTP_ADDR="+free.Addr().String(), "DISCORD_PUBLIC_KEY="+hex.EncodeToString(public))
	isTaken := func(body, signed []byte) bool {
		stamp := fmt.Sprint(time.Now().Unix())
		request, _ := http.NewRequestWithContext(b.Context(), http.MethodPost,
			"http://"+free.Addr().String()+"/interactions", bytes.NewReader(body))
		request.Header.Set("X-Signature-Timestamp", stamp)
		request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(private, append([]byte(stamp), signed...))))
		response, err := http.DefaultClient.Do(request)
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}
	isAnswered := func(id int) bool {
		command := []byte(discordtest.Command("ann", "dart", "input=1S2D*3T", "picture=false").JSON(fmt.Sprint(id)))
		return isTaken(command, command)
	}
	fake.Await("the endpoint", func() bool { return isAnswered(0) })
	forged, places := make([]byte, 1<<20), make(chan struct{}, 500)
	var unanswered atomic.Int64
	var posting sync.WaitGroup
	for i := range b.N {
		places <- struct{}{}
		posting.Go(func() {
			if isTaken(forged, nil) {
				b.Error("a forgery was taken")
			}
			<-places
			if i%100 == 0 && !isAnswered(i+1) {
				unanswered.Add(1)
			}
		})
	}
	posting.Wait()
	b.ReportMetric(float64(unanswered.Load()), "unanswered")
	reportPeakMemory(b, process)
}
