package discord

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestAFileComesOnlyFromDiscordAndUpToItsLimit(t *testing.T) {
	t.Parallel()
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("another host was asked")
	}))
	defer other.Close()
	own := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		size, err := strconv.Atoi(r.URL.Path[1:])
		if err != nil || r.Header.Get("Authorization") != "" {
			http.Redirect(w, r, other.URL, http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, "\ufeff"+strings.Repeat("a", size-3))
	}))
	defer own.Close()
	origin, _ := url.Parse(own.URL)
	client := NewClient("secret", origin, slog.New(slog.DiscardHandler))
	for file, want := range map[upload]string{
		{URL: own.URL + "/1048576", Size: 1 << 20}:     "1048573 bytes",
		{URL: own.URL + "/1048577"}:                    "file.too_large",
		{URL: own.URL + "/9", Size: 1<<20 + 1}:         "file.too_large",
		{URL: own.URL + "/moved"}:                      "file.unreachable",
		{URL: other.URL + "/9", ContentType: "text/x"}: "file.unreachable",
	} {
		text, err := client.textOf(t.Context(), file)
		got := strconv.Itoa(len(text)) + " bytes"
		if refusal, ok := errors.AsType[*chat.Refusal](err); ok {
			got = refusal.Key
		}
		if got != want {
			t.Errorf("%+v gives %s", file, got)
		}
	}
	if client.offer([]upload{{ContentType: "image/png"}})[0].MayBeText {
		t.Error("a picture is taken for text")
	}
}
