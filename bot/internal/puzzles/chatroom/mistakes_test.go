package chatroom

import (
	"math/rand/v2"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/chatroom"
)

func TestMessagesAreWrittenAsAnyAnswerIs(t *testing.T) {
	in := generate(rand.New(rand.NewPCG(1, 1)), 200)
	steps, users := chatroom.Steps(in)
	if got, want := writtenFrom(users, steps), coach.Returned(chatroom.Solve(in)); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
