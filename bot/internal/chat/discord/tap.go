package discord

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	openTimeout = 10 * time.Second
	// largestFrame is the most that the tap reads. Larger ones never steer the connection, and pass as they are.
	largestFrame = 16 << 10
)

const opDispatch, opReconnect, opInvalidSession, opHello, opHeartbeatAck = 0, 7, 9, 10, 11

var errCut = errors.New("the gateway asked for a new connection")

// ending is what a tap saw of a connection.
type ending struct {
	greeted   bool // and so discordgo has sent an identify or a resume
	closeCode int
	invalid   bool // the session cannot be resumed
}

// tap sits under discordgo's websocket, and reads the gateway's frames first.
//
// discordgo hides close codes, identifies at once after op 9, waits for ever in
// Open, and deadlocks if op 7 or 11 comes while it is opening. The tap notes the
// codes and cuts the connection before discordgo sees those frames, so that to
// discordgo every trouble is a failed read. Cutting also keeps it from sending
// the normal close that would end a session we mean to resume.
type tap struct {
	net.Conn
	reader    *bufio.Reader
	upgraded  bool
	frames    int
	unread    int           // of the current frame, or of the HTTP header
	heartbeat time.Duration // from the hello
	heard     func()        // is told of each frame that shows a working session

	mu        sync.Mutex
	seen      ending
	lastHeard time.Time
	isProbed  bool // since lastHeard
	once      sync.Once
	ended     chan struct{}
}

func newTap(conn net.Conn, heard func()) *tap {
	return &tap{Conn: conn, heard: heard, reader: bufio.NewReaderSize(conn, largestFrame), ended: make(chan struct{})}
}

func (t *tap) ending() ending {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.seen
}

func (t *tap) Close() error {
	err := t.Conn.Close()
	t.once.Do(func() { close(t.ended) })
	return err
}

func (t *tap) Read(p []byte) (n int, err error) {
	if t.unread == 0 {
		t.unread, err = t.next()
	}
	if err == nil {
		n, err = t.reader.Read(p[:min(len(p), t.unread)])
		t.unread -= n
	}
	if err != nil {
		_ = t.Close()
	}
	return n, err
}

func (t *tap) silence() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return time.Since(t.lastHeard)
}

// probe sends a heartbeat, which discordgo has no call for, and gives the line up unless something comes soon.
// Each of discordgo's own frames is one Write too, so the two cannot interleave.
func (t *tap) probe(sequence int64) {
	t.mu.Lock()
	if !t.isProbed {
		t.isProbed = true
		_ = t.SetReadDeadline(time.Now().Add(openTimeout))
	}
	t.mu.Unlock()
	_, _ = t.Write(textFrame(fmt.Appendf(nil, `{"op":1,"d":%d}`, sequence))) // a failure shows as silence
}

// await allows the next frame its time. Every heartbeat is answered, so a longer silence is a dead line.
func (t *tap) await() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	patience := openTimeout
	if t.lastHeard, t.isProbed = time.Now(), false; !t.opening() {
		patience += t.heartbeat
	}
	return t.SetReadDeadline(t.lastHeard.Add(patience))
}

// opening is true until the frame after the hello has come, which is what Open waits for.
func (t *tap) opening() bool { return t.frames < 2 }

// next looks at the next frame, and returns its length.
func (t *tap) next() (int, error) {
	if err := t.await(); err != nil {
		return 0, err
	}
	if !t.upgraded {
		t.upgraded = true
		return t.httpHeader()
	}
	head, err := t.reader.Peek(2)
	if err != nil {
		return 0, err
	}
	opcode, start, length := int(head[0]&0x0f), 2, int(head[1]&0x7f)
	if length >= 126 {
		start += 2 + 6*(length-126)
		if head, err = t.reader.Peek(start); err != nil {
			return 0, err
		}
		length = 0
		for _, b := range head[2:] {
			length = min(length<<8|int(b), 1<<30)
		}
	}
	if start+length <= largestFrame {
		frame, err := t.reader.Peek(start + length)
		if err != nil {
			return 0, err
		}
		if t.cuts(opcode, frame[start:]) {
			return 0, errCut
		}
	}
	if opcode == websocket.TextMessage {
		if t.frames++; !t.opening() {
			t.heard()
		}
	}
	return start + length, nil
}

func (t *tap) httpHeader() (int, error) {
	for length := 1; ; length++ {
		if header, err := t.reader.Peek(length); err != nil || bytes.HasSuffix(header, []byte("\r\n\r\n")) {
			return length, err
		}
	}
}

func (t *tap) cuts(opcode int, payload []byte) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if opcode == websocket.CloseMessage {
		if len(payload) >= 2 {
			t.seen.closeCode = int(binary.BigEndian.Uint16(payload))
		}
		return true
	}
	var event struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if opcode != websocket.TextMessage || json.Unmarshal(payload, &event) != nil {
		event.Op = opDispatch
	}
	switch event.Op {
	case opHello:
		var hello struct {
			Interval int `json:"heartbeat_interval"`
		}
		unusable := json.Unmarshal(event.Data, &hello) != nil || hello.Interval <= 0 // discordgo's ticker would panic
		t.seen.greeted, t.heartbeat = true, time.Duration(hello.Interval)*time.Millisecond
		return unusable
	case opInvalidSession:
		t.seen.invalid = string(event.Data) != "true"
		return true
	}
	return event.Op == opReconnect || event.Op == opHeartbeatAck && t.opening()
}
