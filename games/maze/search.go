package maze

import "math"

// door is one end of a road, seen from the room at that end.
type door struct {
	road, to, time int
	own, far       Switches // the switches of the two rooms
	isTail         bool     // the road leads away from here as it is written
}

func (d *door) isOpen(on Switches) bool { return d.isTail == ((on&d.own != 0) == (on&d.far != 0)) }

func (d *door) enter(on Switches) State { return State{d.to, on ^ d.far} }

// doors lists each room's doors, without those that no trap can ever open.
func (in Input) doors() [][]door {
	var counts [MaxRooms + 1]int
	for _, road := range in.Roads {
		counts[road[0]]++
		counts[road[1]]++
	}
	doors := make([][]door, in.N+1)
	space := make([]door, 2*len(in.Roads))
	for room := range doors {
		doors[room] = space[:0:counts[room]]
		space = space[counts[room]:]
	}
	for i, road := range in.Roads {
		tail, head := road[0], road[1]
		tailSwitch, headSwitch := in.SwitchOf(tail), in.SwitchOf(head)
		doors[tail] = append(doors[tail], door{i, head, road[2], tailSwitch, headSwitch, true})
		if tailSwitch|headSwitch != 0 {
			doors[head] = append(doors[head], door{i, tail, road[2], headSwitch, tailSwitch, false})
		}
	}
	return doors
}

// numbering gives each state an index, so that tables can be slices. It is the number of traps.
type numbering uint8

func (n numbering) size(rooms int) int { return (rooms + 1) << n }

func (n numbering) index(state State) uint32 { return uint32(state.Room)<<n | uint32(state.On) }

func (n numbering) state(index uint32) State {
	return State{int(index >> n), Switches(index & (1<<n - 1))}
}

type bitSet []uint64

func (b bitSet) has(i uint32) bool { return b[i/64]>>(i%64)&1 == 1 }

func (b bitSet) add(i uint32) { b[i/64] |= 1 << (i % 64) }

// search is Dijkstra's algorithm over states.
// Its times fit in 32 bits, since a route takes at most MaxTime for each of 1,024,000 states.
type search struct {
	in      Input
	doors   [][]door
	states  numbering
	times   []uint32 // the best offer to each state
	roads   []int16  // the road of that offer
	settled bitSet   // spares most looks at times, which is too large for the processor's cache
	waiting dial
}

func newSearch(in Input) *search {
	s := &search{in: in, doors: in.doors(), states: numbering(len(in.Traps))}
	s.times = make([]uint32, s.states.size(in.N))
	s.roads = make([]int16, len(s.times))
	s.settled = make(bitSet, len(s.times)/64+1)
	for i := range s.times {
		s.times[i] = math.MaxUint32
	}
	s.offer(entry{state: s.states.index(State{Room: in.Start})}, -1)
	return s
}

func (s *search) offer(e entry, road int) {
	s.times[e.state] = e.time
	s.roads[e.state] = int16(road)
	s.waiting.push(e)
}

// settleNext takes the nearest waiting state and tries its doors. It notes its offers unless offers is nil.
func (s *search) settleNext(offers *[]Arrival) State {
	nearest := s.waiting.pop()
	for s.settled.has(nearest.state) {
		nearest = s.waiting.pop()
	}
	s.settled.add(nearest.state)
	if offers != nil {
		*offers = (*offers)[:0]
	}
	state := s.states.state(nearest.state)
	if state.Room == s.in.End {
		return state
	}
	doors := s.doors[state.Room]
	for i := range doors {
		door := &doors[i]
		if !door.isOpen(state.On) {
			continue
		}
		next := door.enter(state.On)
		e := entry{nearest.time + uint32(door.time), s.states.index(next)}
		if s.settled.has(e.state) || e.time >= s.times[e.state] {
			continue
		}
		s.offer(e, door.road)
		if offers != nil {
			*offers = append(*offers, Arrival{next, int(e.time), state, door.road})
		}
	}
	return state
}

// arrival finds the state before from the road alone, since entering a room flips only its own switch.
func (s *search) arrival(state State) Arrival {
	index := s.states.index(state)
	arrival := Arrival{State: state, Time: int(s.times[index]), Road: int(s.roads[index])}
	if arrival.Road >= 0 {
		ends := s.in.Roads[arrival.Road]
		arrival.From = State{ends[0] + ends[1] - state.Room, state.On ^ s.in.SwitchOf(state.Room)}
	}
	return arrival
}
