package discord

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"runtime"

	"github.com/gorilla/websocket"
)

// The first byte of a whole frame of each kind.
const finalText, finalClose = 0x80 | websocket.TextMessage, 0x80 | websocket.CloseMessage

// outgoing corrects two frames that discordgo writes, each of which is one Write.
//
// Its identify has property names that Discord has deprecated, and no setting changes them.
// Its goodbye ends the session, and it says one whenever a jump of the wall clock makes heartbeats look unanswered.
type outgoing struct {
	net.Conn
	// identify takes the place of the first text frame, unless it is nil.
	identify   []byte
	isStopping func() bool
}

func (o *outgoing) Write(frame []byte) (int, error) {
	switch {
	case len(frame) == 0:
	case frame[0] == finalClose && !o.isStopping():
		return 0, errors.Join(net.ErrClosed, o.Close())
	case frame[0] == finalText && o.identify != nil:
		_, err := o.Conn.Write(textFrame(o.identify))
		o.identify = nil
		return len(frame), err
	}
	return o.Conn.Write(frame)
}

// identifyPayload asks for no intents, since interactions need none.
func identifyPayload(token string, shard, shards int) []byte {
	return fmt.Appendf(nil, `{"op":2,"d":{"token":%q,"intents":0,"shard":[%d,%d],`+
		`"properties":{"os":%q,"browser":"starshot","device":"starshot"},`+
		`"presence":{"status":"online","since":null,"activities":[],"afk":false}}}`, token, shard, shards, runtime.GOOS)
}

// textFrame is a client's frame for a payload of under 64 KiB.
func textFrame(payload []byte) []byte {
	const masked, longLength = 0x80, 126
	frame := []byte{finalText, masked | byte(min(len(payload), longLength))}
	if len(payload) >= longLength {
		frame = binary.BigEndian.AppendUint16(frame, uint16(len(payload)))
	}
	mask := binary.BigEndian.AppendUint32(nil, rand.Uint32())
	frame = append(frame, mask...)
	for i, b := range payload {
		frame = append(frame, b^mask[i%len(mask)])
	}
	return frame
}
