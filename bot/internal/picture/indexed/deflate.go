package indexed

import (
	"encoding/binary"
	"math/bits"
)

// Of RFC 1951.
const (
	endOfBlock = 256
	symbols    = 286 // the bytes, the end of the block, and then lengths
	minRepeat  = 3
	maxRepeat  = 258

	notLastBlock, lastBlock = 0, 1
)

// token is a byte, or else repeatToken plus how often the byte before it repeats.
type token uint16

const (
	repeatToken = 256
	tokens      = repeatToken + maxRepeat + 1
)

// blockTokens bounds the memory for a block, at the price of a header for each.
const blockTokens = 14_000

// deflater makes a zlib stream in which every match repeats the byte before it.
type deflater struct {
	tokens   []token // of the block that is not yet written
	checksum adler
	out      bitWriter
}

func (d *deflater) begin() {
	const zlibHeader = "\x78\x01"
	d.tokens, d.checksum, d.out = d.tokens[:0], newAdler(), bitWriter{bytes: append(d.out.bytes[:0], zlibHeader...)}
}

func (d *deflater) add(value uint8) {
	d.checksum.add(value)
	d.tokens = append(d.tokens, token(value))
}

// repeat adds the last byte, which must be value, count more times.
func (d *deflater) repeat(value uint8, count int) {
	d.checksum.addRun(value, count)
	for ; count >= minRepeat; count -= maxRepeat {
		d.tokens = append(d.tokens, token(repeatToken+min(count, maxRepeat)))
	}
	for ; count > 0; count-- {
		d.tokens = append(d.tokens, token(value))
	}
}

// symbol returns a token's symbol, and the bits that follow the symbol's code.
func (t token) symbol() (int, code) {
	const firstLength, distanceBits = endOfBlock + 1, 1 // the only distance has the code 0
	switch {
	case t < repeatToken:
		return int(t), code{}
	case t == repeatToken+maxRepeat:
		return symbols - 1, code{length: distanceBits}
	}
	// After the first eight lengths, each four symbols take one more extra bit.
	beyond := uint32(t - repeatToken - minRepeat)
	extra := max(bits.Len32(beyond)-3, 0)
	return firstLength + 4*extra + int(beyond>>extra), code{beyond & (1<<extra - 1), uint8(extra + distanceBits)}
}

func (d *deflater) endBlockIfLong() {
	if len(d.tokens) >= blockTokens {
		d.writeBlock(notLastBlock)
	}
}

// finish returns the stream. The next one overwrites it.
func (d *deflater) finish() []byte {
	if len(d.tokens) > 0 {
		d.writeBlock(lastBlock)
	} else {
		d.writeEmptyBlock(lastBlock)
	}
	return binary.BigEndian.AppendUint32(d.out.flush(), d.checksum.sum())
}

func (d *deflater) writeBlock(place uint32) {
	bySymbol, byToken := d.codes()
	d.out.write(code{place, 1})
	writeCodes(&d.out, bySymbol)
	d.out.writeAll(d.tokens, &byToken)
	d.out.write(bySymbol[endOfBlock])
	d.tokens = d.tokens[:0]
	d.checksum.reduce()
}

func (d *deflater) codes() (bySymbol []code, byToken [tokens]code) {
	var tokenCounts [tokens]int
	for _, t := range d.tokens {
		tokenCounts[t]++
	}
	symbolCounts := [symbols]int{endOfBlock: 1}
	for t, count := range tokenCounts {
		if count > 0 {
			symbol, _ := token(t).symbol()
			symbolCounts[symbol] += count
		}
	}
	bySymbol = huffman(symbolCounts[:])
	for t, count := range tokenCounts {
		if count > 0 {
			symbol, extra := token(t).symbol()
			byToken[t] = bySymbol[symbol].then(extra)
		}
	}
	return bySymbol, byToken
}

// writeCodes spells out every code's length in four bits. Compressing those would save under 100 bytes.
func writeCodes(out *bitWriter, bySymbol []code) {
	const (
		lengthBits    = 4
		lengthSymbols = 19
		shorthands    = 3 // the length symbols that stand for repeats, which are listed first
		distances     = 2 // one is unused, since a strict decoder wants a complete code
	)
	out.write(code{2, 2}) // the block has codes of its own
	out.write(code{symbols - 257, 5})
	out.write(code{distances - 1, 5})
	out.write(code{lengthSymbols - 4, 4})
	for range shorthands {
		out.write(code{0, 3})
	}
	for range lengthSymbols - shorthands {
		out.write(code{lengthBits, 3})
	}
	for _, c := range bySymbol {
		out.write(highBitFirst(uint32(c.length), lengthBits))
	}
	for range distances {
		out.write(highBitFirst(1, lengthBits))
	}
}
