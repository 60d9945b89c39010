package indexed

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// code is up to 32 bits, to be written from the lowest.
type code struct {
	bits   uint32
	length uint8
}

// highBitFirst returns a code that is written from its highest bit, as Huffman codes are.
func highBitFirst(value uint32, length uint8) code {
	return code{bits.Reverse32(value) >> (32 - length), length}
}

func (c code) then(next code) code { return code{c.bits | next.bits<<c.length, c.length + next.length} }

type bitWriter struct {
	bytes   []byte
	pending uint64
	held    uint8 // bits in pending
}

func (w *bitWriter) write(c code) {
	w.pending |= uint64(c.bits) << w.held
	if w.held += c.length; w.held >= 32 {
		w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(w.pending))
		w.pending, w.held = w.pending>>32, w.held-32
	}
}

// writeAll writes each token's code. Unlike write it has no branch to mispredict: it stores a whole word
// for every code, and moves on by the bytes that are complete.
func (w *bitWriter) writeAll(all []token, codes *[tokens]code) {
	const word, batch = 8, 512
	for ; len(all) > 0; all = all[min(batch, len(all)):] {
		end, pending, held := uint(len(w.bytes)), w.pending, uint(w.held)
		room := slices.Grow(w.bytes, word*batch)[:end+word*batch]
		for _, t := range all[:min(batch, len(all))] {
			c := codes[t]
			pending |= uint64(c.bits) << (held % 64)
			held += uint(c.length)
			binary.LittleEndian.PutUint64(room[end:end+word:end+word], pending)
			end, pending, held = end+held/8, pending>>(held&^7%64), held%8
		}
		w.bytes, w.pending, w.held = room[:end], pending, uint8(held)
	}
}

// flush returns all that was written, padded to a whole byte.
func (w *bitWriter) flush() []byte {
	return binary.LittleEndian.AppendUint32(w.bytes, uint32(w.pending))[:len(w.bytes)+int(w.held+7)/8]
}
