package discord

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestOnlyTheBotsOwnCommandLinesBecomeMentions(t *testing.T) {
	t.Parallel()
	m, err := mentionsIn([]byte(`[{"id":"7","type":1,"name":"help","name_localizations":{"ko":"도움말"}},
		{"id":"8","type":3,"name":"Solve"}]`))
	if err != nil {
		t.Fatal(err)
	}
	room := strings.Repeat(".", chat.MaxText-len("</help:7>"))
	for text, want := range map[string]string{
		"See `/help`.": "See </help:7>.", "`/도움말 다트`": "</help:7> `다트`", room + "`/help`": room + "</help:7>",
		chat.CommandLine("help", "a`b"): "</help:7> `a'b`",
	} {
		if got := m.link(text); got != want {
			t.Errorf("%.40q gives %.40q", text, got)
		}
	}
	for _, text := range []string{
		chat.Code("/help"), chat.Escape("`/help`"), "`a`/help`b`", "`/end`", "`/Solve`", room + ".`/help`",
	} {
		if got := m.link(text); got != text {
			t.Errorf("%.40q became %.40q", text, got)
		}
	}
}
