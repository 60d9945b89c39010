package indexed

import "slices"

// blocks is a stretch of a stream that fits into any other, as it fills whole bytes and refers to nothing before it.
type blocks struct {
	data     []byte
	size     int   // before compression
	checksum adler // counted from zero
}

func (d *deflater) beginBlocks() {
	d.tokens, d.checksum, d.out = d.tokens[:0], adler{}, bitWriter{bytes: d.out.bytes[:0]}
}

func (d *deflater) finishBlocks(size int) blocks {
	d.align()
	return blocks{slices.Clone(d.out.bytes), size, d.checksum}
}

func (d *deflater) addBlocks(b blocks) {
	d.align()
	d.out.bytes = append(d.out.bytes, b.data...)
	d.checksum.join(b.checksum, b.size)
}

// align writes out all that was added, and ends on a whole byte.
func (d *deflater) align() {
	if len(d.tokens) > 0 {
		d.writeBlock(notLastBlock)
	}
	if d.out.held > 0 {
		d.writeEmptyBlock(notLastBlock)
	}
}

// writeEmptyBlock writes a stored block, the only kind that is padded to a whole byte.
func (d *deflater) writeEmptyBlock(place uint32) {
	const zeroLength = "\x00\x00\xff\xff" // and its complement
	d.out.write(code{place, 3})
	d.out = bitWriter{bytes: append(d.out.flush(), zeroLength...)}
}
