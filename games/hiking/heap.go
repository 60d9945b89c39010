package hiking

// An arrival is a level at which the water can enter a place.
type arrival struct{ level, place int }

// Ties go by the place's number, so that the order of the steps does not depend on the heap's.
func (a arrival) isBefore(b arrival) bool {
	return a.level < b.level || a.level == b.level && a.place < b.place
}

// A heap gives its earliest arrival first. Unlike container/heap, it allocates nothing for each.
type heap []arrival

func (h *heap) push(item arrival) {
	items := append(*h, item)
	at := len(items) - 1
	for at > 0 && item.isBefore(items[(at-1)/2]) {
		items[at] = items[(at-1)/2]
		at = (at - 1) / 2
	}
	items[at] = item
	*h = items
}

func (h *heap) pop() arrival {
	items := *h
	earliest := items[0]
	size := len(items) - 1
	sinking := items[size]
	at := 0
	for child := 1; child < size; child = 2*at + 1 {
		if child+1 < size && items[child+1].isBefore(items[child]) {
			child++
		}
		if !items[child].isBefore(sinking) {
			break
		}
		items[at] = items[child]
		at = child
	}
	items[at] = sinking
	*h = items[:size]
	return earliest
}
