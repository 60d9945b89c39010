package console_test

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/console"
)

func TestLinesBreakBetweenWords(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"one two ten":       "one two ten\n",
		"one two tens":      "one two\ntens\n",
		"가나 다라 마바":          "가나 다라\n마바\n",
		"**one** `two` ten": "one two ten\n",
	} {
		var out strings.Builder
		screen := console.Screen{Out: &out, Width: 11}
		if _, err := screen.Post(t.Context(), "here", "1", chat.Message{Text: text}); err != nil {
			t.Fatal(err)
		}
		bottest.Has(t, out.String(), want)
	}
}

func TestAQuizIsAnsweredWithLetters(t *testing.T) {
	inEmptyFolder(t)
	bottest.Has(t, chatWith(t, "/daily quiz", "b", "D"), "[A]", "[D]", "Question 3 of 5", "![1] A")
}
