package maze

import "math/bits"

// dialSize is more than MaxTime, so that no two waiting times share a bucket.
const dialSize = 4096

// entry is an offer to a state, which is given by its index.
type entry struct{ time, state uint32 }

// dial is a ring of buckets, one for each time, that gives out the earliest entry first.
// It stands in for a binary heap, which is too slow for a million states.
type dial struct {
	now      uint32
	buckets  [dialSize][]uint32
	occupied [dialSize / 64]uint64 // a bit for each bucket, so that empty ones are skipped quickly
}

// push needs a time from now to MaxTime later.
func (d *dial) push(e entry) {
	slot := e.time % dialSize
	d.buckets[slot] = append(d.buckets[slot], e.state)
	d.occupied[slot/64] |= 1 << (slot % 64)
}

// pop needs a dial that is not empty.
func (d *dial) pop() entry {
	for d.ahead() == 0 {
		d.now += 64 - d.now%64
	}
	d.now += uint32(bits.TrailingZeros64(d.ahead()))
	slot := d.now % dialSize
	bucket := d.buckets[slot]
	last := len(bucket) - 1
	d.buckets[slot] = bucket[:last]
	if last == 0 {
		d.occupied[slot/64] &^= 1 << (slot % 64)
	}
	return entry{d.now, bucket[last]}
}

// ahead is the bits of the buckets from now to the end of their word.
func (d *dial) ahead() uint64 { return d.occupied[d.now%dialSize/64] >> (d.now % 64) }
