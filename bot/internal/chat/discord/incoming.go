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
	// largestFrame is the most that the frame reader reads. Larger ones never steer the connection, and pass as they are.
	largestFrame = 16 << 10
)

const opDispatch, opReconnect, opInvalidSession, opHello, opHeartbeatAck = 0, 7, 9, 10, 11

var errCut = errors.New("the gateway asked for a new connection")

// ending is what the frame reader saw of a connection.
type ending struct {
	greeted   bool // and so discordgo has sent an identify or a resume
	closeCode int
	invalid   bool // the session cannot be resumed
}

// incoming sits under discordgo's websocket, and reads the gateway's frames first.
//
// discordgo hides close codes, identifies at once after op 9, waits for ever in
// Open, and deadlocks if op 7 or 11 comes while it is opening. The frame reader notes the
// codes and cuts the connection before discordgo sees those frames, so that to
// discordgo every trouble is a failed read. Cutting also keeps it from sending
// the normal close that would end a session we mean to resume.
type incoming struct {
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

func newIncoming(conn net.Conn, heard func()) *incoming {
	return &incoming{Conn: conn, heard: heard, reader: bufio.NewReaderSize(conn, largestFrame), ended: make(chan struct{})}
}

func (c *incoming) ending() ending {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.seen
}

func (c *incoming) Close() error {
	err := c.Conn.Close()
	c.once.Do(func() { close(c.ended) })
	return err
}

func (c *incoming) Read(p []byte) (n int, err error) {
	if c.unread == 0 {
		c.unread, err = c.next()
	}
	if err == nil {
		n, err = c.reader.Read(p[:min(len(p), c.unread)])
		c.unread -= n
	}
	if err != nil {
		_ = c.Close()
	}
	return n, err
}

func (c *incoming) silence() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Since(c.lastHeard)
}

// probe sends a heartbeat, which discordgo has no call for, and gives the connection up unless something comes soon.
// Each of discordgo's own frames is one Write too, so the two cannot interleave.
func (c *incoming) probe(sequence int64) {
	c.mu.Lock()
	if !c.isProbed {
		c.isProbed = true
		_ = c.SetReadDeadline(time.Now().Add(openTimeout))
	}
	c.mu.Unlock()
	_, _ = c.Write(textFrame(fmt.Appendf(nil, `{"op":1,"d":%d}`, sequence))) // a failure shows as silence
}

// await allows the next frame its time. Every heartbeat is answered, so a longer silence is a dead connection.
func (c *incoming) await() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	patience := openTimeout
	c.lastHeard = time.Now()
	c.isProbed = false
	if !c.opening() {
		patience += c.heartbeat
	}
	return c.SetReadDeadline(c.lastHeard.Add(patience))
}

// opening is true until the frame after the hello has come, which is what Open waits for.
func (c *incoming) opening() bool { return c.frames < 2 }

// next looks at the next frame, and returns its length.
func (c *incoming) next() (int, error) {
	if err := c.await(); err != nil {
		return 0, err
	}
	if !c.upgraded {
		c.upgraded = true
		return c.httpHeader()
	}
	head, err := c.reader.Peek(2)
	if err != nil {
		return 0, err
	}
	opcode := int(head[0] & 0x0f)
	start := 2
	length := int(head[1] & 0x7f)
	if length >= 126 {
		start += 2 + 6*(length-126)
		head, err = c.reader.Peek(start)
		if err != nil {
			return 0, err
		}
		length = 0
		for _, b := range head[2:] {
			length = min(length<<8|int(b), 1<<30)
		}
	}
	if start+length <= largestFrame {
		frame, err := c.reader.Peek(start + length)
		if err != nil {
			return 0, err
		}
		if c.cuts(opcode, frame[start:]) {
			return 0, errCut
		}
	}
	if opcode == websocket.TextMessage {
		c.frames++
		if !c.opening() {
			c.heard()
		}
	}
	return start + length, nil
}

func (c *incoming) httpHeader() (int, error) {
	for length := 1; ; length++ {
		if header, err := c.reader.Peek(length); err != nil || bytes.HasSuffix(header, []byte("\r\n\r\n")) {
			return length, err
		}
	}
}

func (c *incoming) cuts(opcode int, payload []byte) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if opcode == websocket.CloseMessage {
		if len(payload) >= 2 {
			c.seen.closeCode = int(binary.BigEndian.Uint16(payload))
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
		c.seen.greeted = true
		c.heartbeat = time.Duration(hello.Interval) * time.Millisecond
		return unusable
	case opInvalidSession:
		c.seen.invalid = string(event.Data) != "true"
		return true
	}
	return event.Op == opReconnect || event.Op == opHeartbeatAck && c.opening()
}
