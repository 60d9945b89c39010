package discordtest

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/gorilla/websocket"
)

type gateway struct {
	shards              int
	connections         map[int]*websocket.Conn
	sequence            int
	identifies, resumes int
	trap, identity      string
	resumeAt            string
	addresses           []string // of each connection so far
	heartbeats          int
	isMute              bool
}

func (s *Server) advice(*http.Request) (int, string) {
	return http.StatusOK, fmt.Sprintf(`{"url":"ws%s/ws","shards":%d}`, strings.TrimPrefix(s.URL, "http"), s.gateway.shards)
}

func write(conn *websocket.Conn, frame string) {
	_ = conn.WriteMessage(websocket.TextMessage, []byte(frame))
}

func (g *gateway) dispatch(conn *websocket.Conn, event, data string) {
	g.sequence++
	write(conn, fmt.Sprintf(`{"op":0,"t":%q,"s":%d,"d":%s}`, event, g.sequence, data))
}

type frame struct {
	Op   int
	Data struct {
		Shard      [2]int
		Intents    int
		Properties struct{ OS string }
		Presence   struct{ Status string }
		Session    string `json:"session_id"`
	} `json:"d"`
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	s.mu.Lock()
	s.gateway.addresses = append(s.gateway.addresses, r.URL.String())
	s.gateway.resumeAt = "ws://" + r.Host + "/ws/resume"
	s.mu.Unlock()
	write(conn, `{"op":10,"d":{"heartbeat_interval":40000}}`)
	for {
		var received frame
		// A heartbeat's data is no object, so only a frame without an op means that the line is gone.
		_ = conn.ReadJSON(&received)
		if !locked(s, func() bool { return s.gateway.receive(conn, received) }) {
			return
		}
	}
}

func (g *gateway) receive(conn *websocket.Conn, received frame) (alive bool) {
	shard, event := received.Data.Shard[0], "READY"
	switch received.Op {
	case 1:
		g.heartbeats++
		if !g.isMute {
			write(conn, `{"op":11}`)
		}
		return true
	case 2:
		g.identifies++
		g.identity = fmt.Sprint(received.Data.Intents, " ", received.Data.Properties.OS, " ", received.Data.Presence.Status)
	case 6:
		g.resumes++
		shard, _ = strconv.Atoi(received.Data.Session)
		event = "RESUMED"
	default:
		for shard, open := range g.connections {
			if open == conn {
				delete(g.connections, shard)
			}
		}
		return false
	}
	if trap := g.trap; trap != "" {
		g.trap = ""
		if trap != "silence" {
			write(conn, trap)
		}
		return true
	}
	if g.connections == nil {
		g.connections = map[int]*websocket.Conn{}
	}
	g.connections[shard] = conn
	g.dispatch(conn, event, fmt.Sprintf(`{"session_id":"%d","resume_gateway_url":%q}`, shard, g.resumeAt))
	return true
}

// AwaitConnected waits until every shard has identified or resumed.
func (s *Server) AwaitConnected() {
	s.t.Helper()
	s.Await("the gateway", func() bool {
		return locked(s, func() bool { return len(s.gateway.connections) == s.gateway.shards })
	})
}

// Upset ends every connection: with a close code, with a JSON frame, or abruptly if how is empty.
// A trap, a frame or "silence", is then all that the next identify or resume gets.
func (s *Server) Upset(how, trap string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, conn := range s.gateway.connections {
		if code, err := strconv.Atoi(how); err == nil {
			_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
		} else if how != "" {
			write(conn, how)
		} else {
			_ = conn.Close()
		}
	}
	s.gateway.connections = nil
	s.gateway.trap = trap
}

// Mute stops or resumes answering heartbeats.
func (s *Server) Mute(isMute bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.isMute = isMute
}

// Heartbeats counts those so far.
func (s *Server) Heartbeats() int { return locked(s, func() int { return s.gateway.heartbeats }) }

// Addresses lists the path and query of each connection so far.
func (s *Server) Addresses() string {
	return locked(s, func() string { return strings.Join(s.gateway.addresses, " ") })
}

// Handshakes counts the identifies and resumes so far.
func (s *Server) Handshakes() [2]int {
	return locked(s, func() [2]int { return [2]int{s.gateway.identifies, s.gateway.resumes} })
}

// Identity is the intents, the operating system and the status of the last identify.
func (s *Server) Identity() string { return locked(s, func() string { return s.gateway.identity }) }
