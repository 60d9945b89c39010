package discord

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"runtime"
	"testing"

	"github.com/gorilla/websocket"
)

func TestOnlyAShutdownEndsTheSession(t *testing.T) {
	t.Parallel()
	closeCodes := make(chan int, 2)
	// Unanswered heartbeats 10 ms apart look to discordgo just as a jump of the wall clock does.
	intervals := make(chan string, 2)
	intervals <- "10"
	intervals <- "40000"
	resumed := make(chan struct{})
	fake := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		interval := <-intervals
		_ = conn.WriteMessage(websocket.TextMessage, []byte(`{"op":10,"d":{"heartbeat_interval":`+interval+`}}`))
		_, _, _ = conn.ReadMessage() // the identify or the resume
		_ = conn.WriteMessage(websocket.TextMessage, []byte(`{"op":0,"t":"READY","s":1,"d":{"session_id":"1"}}`))
		if _, _, err = conn.ReadMessage(); len(intervals) == 0 { // the first heartbeat
			close(resumed)
		}
		for err == nil {
			_, _, err = conn.ReadMessage()
		}
		closed := &websocket.CloseError{}
		errors.As(err, &closed)
		closeCodes <- closed.Code
	}))
	defer fake.Close()
	_, server := newServer(t, 1, hello)
	g := &gateway{
		Server: server, address: &url.URL{Scheme: "ws", Host: fake.Listener.Addr().String()},
		identifies: newIdentifyBudget(1),
	}
	g.shards = []*shard{{gateway: g}}
	_, stop := background(t, g.shards[0].run)

	if code := <-closeCodes; code == websocket.CloseNormalClosure {
		t.Error("giving up a connection ended its session, and so lost what came meanwhile")
	}
	<-resumed
	stop()
	if <-closeCodes != websocket.CloseNormalClosure {
		t.Error("the shutdown said no goodbye")
	}
}

func TestTheIdentifyHasTodaysNamesAndAStatus(t *testing.T) {
	t.Parallel()
	fake, server := newServer(t, 1, hello)
	background(t, server.RunGateway)
	fake.AwaitConnected()
	if got := fake.Identity(); got != "0 "+runtime.GOOS+" online" {
		t.Errorf("identified as %q", got)
	}
}
