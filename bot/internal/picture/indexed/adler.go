package indexed

const adlerModulus = 65521

// adler is zlib's checksum. Unlike hash/adler32, it takes a run of any length in one step.
type adler struct{ bytes, sums uint64 }

func newAdler() adler { return adler{bytes: 1} }

func (a *adler) add(value uint8) {
	a.bytes += uint64(value)
	a.sums += a.bytes
}

func (a *adler) addRun(value uint8, count int) {
	v, n := uint64(value), uint64(count)
	a.sums += n*a.bytes + v*n*(n+1)/2
	a.bytes += n * v
}

// join adds size bytes, whose sums from zero are next.
func (a *adler) join(next adler, size int) {
	a.sums += uint64(size)*a.bytes + next.sums
	a.bytes += next.bytes
	a.reduce()
}

// reduce keeps the sums from overflowing, which takes hundreds of megabytes.
func (a *adler) reduce() { a.bytes, a.sums = a.bytes%adlerModulus, a.sums%adlerModulus }

func (a *adler) sum() uint32 {
	a.reduce()
	return uint32(a.sums<<16 | a.bytes)
}
