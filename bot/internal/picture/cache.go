package picture

import (
	"encoding/binary"
	"image"
	"math"
	"sync"
)

const maxCacheBytes = 256 << 10

// stencilCache keeps stencils, since pictures are mostly the same pieces in other places. It is safe for concurrent use.
type stencilCache struct {
	mu    sync.Mutex
	byKey map[string]*stencil
	bytes int
}

// get returns the stencil for a key, and cuts it if it is not held. A full cache drops stencils at random.
func (c *stencilCache) get(key []byte, cut func() *stencil) *stencil {
	c.mu.Lock()
	defer c.mu.Unlock()
	if held, ok := c.byKey[string(key)]; ok {
		return held
	}
	made := cut()
	size := len(key) + made.size()
	if size > maxCacheBytes {
		return made
	}
	for oldKey, old := range c.byKey {
		if c.bytes+size <= maxCacheBytes {
			break
		}
		delete(c.byKey, oldKey)
		c.bytes -= len(oldKey) + old.size()
	}
	if c.byKey == nil {
		c.byKey = map[string]*stencil{}
	}
	c.byKey[string(key)] = made
	c.bytes += size
	return made
}

// A key holds all that decides its stencil, so a picture never depends on those drawn before it.
const (
	shapeKey = iota
	textKey
)

func appendShapeKey(key []byte, shape Shape, box image.Rectangle) []byte {
	key = appendPair(append(key, shapeKey), uint32(box.Dx()), uint32(box.Dy()))
	for _, outline := range shape {
		key = binary.LittleEndian.AppendUint32(key, uint32(len(outline)))
		for _, point := range outline {
			x, y := point.within(box)
			key = appendPair(key, math.Float32bits(x), math.Float32bits(y))
		}
	}
	return key
}

func appendTextKey(key []byte, text string, center Point, font Font) []byte {
	key = append(key, textKey)
	for _, measure := range [...]float64{center.X, center.Y, font.Height, font.Room} {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(measure))
	}
	return append(key, text...)
}

func appendPair(key []byte, x, y uint32) []byte {
	return binary.LittleEndian.AppendUint64(key, uint64(x)<<32|uint64(y))
}
