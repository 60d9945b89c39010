package indexed

import "slices"

const maxCodeLength = 15

// huffman returns a canonical code for each symbol that has a count. At least two must have one.
func huffman(counts []int) []code {
	lengths := codeLengths(counts, 1)
	// Counting the rarest symbols as more common flattens the tree.
	for floor := 2; slices.Max(lengths) > maxCodeLength; floor *= 2 {
		lengths = codeLengths(counts, floor)
	}
	var ofLength, next [maxCodeLength + 1]uint32
	for _, length := range lengths {
		ofLength[length]++
	}
	for length := 1; length < maxCodeLength; length++ {
		next[length+1] = 2 * (next[length] + ofLength[length])
	}
	codes := make([]code, len(counts))
	for symbol, length := range lengths {
		if length > 0 {
			codes[symbol] = highBitFirst(next[length], length)
			next[length]++
		}
	}
	return codes
}

// codeLengths returns each symbol's depth in a Huffman tree, in which none weighs less than floor.
func codeLengths(counts []int, floor int) []uint8 {
	type node struct {
		weight int32
		parent int16
		depth  uint8
	}
	const symbolBits = 16
	ranked := make([]int, 0, symbols) // weights above symbols, since plain numbers sort fastest
	for symbol, count := range counts {
		if count > 0 {
			ranked = append(ranked, max(count, floor)<<symbolBits|symbol)
		}
	}
	slices.Sort(ranked)
	nodes := make([]node, 0, 2*symbols)
	for _, rank := range ranked {
		nodes = append(nodes, node{weight: int32(rank >> symbolBits)})
	}

	// Branches are made in order of weight, so the lightest node is the next leaf or the next branch.
	leaves := len(nodes)
	nextLeaf, nextBranch := 0, leaves
	adoptLightest := func() (weight int32) {
		next := &nextBranch
		if nextLeaf < leaves && (nextBranch == len(nodes) || nodes[nextLeaf].weight <= nodes[nextBranch].weight) {
			next = &nextLeaf
		}
		child := &nodes[*next]
		child.parent = int16(len(nodes))
		*next++
		return child.weight
	}
	for range leaves - 1 {
		weight := adoptLightest() + adoptLightest()
		nodes = append(nodes, node{weight: weight})
	}

	for i := len(nodes) - 2; i >= 0; i-- {
		nodes[i].depth = nodes[nodes[i].parent].depth + 1
	}
	lengths := make([]uint8, len(counts))
	for i, rank := range ranked {
		lengths[rank%(1<<symbolBits)] = nodes[i].depth
	}
	return lengths
}
