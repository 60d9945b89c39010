package cave

import (
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cave"
)

// A phone can read a tree of mostRooms, if it has at most mostLeaves and is no taller than tallest.
const (
	mostRooms  = 24
	mostLeaves = 7
	tallest    = 720
)

// tree hangs the cave from room 0, with its keys and locks, and an arrow from each key of a deadlock to its lock.
func tree(v *locale.Voice, in cave.Input, visited int, deadlock []cave.Lock) *lesson.Figure {
	if in.N > mostRooms {
		return nil
	}
	parents := cave.Parents(in)
	children := make([][]int, in.N)
	leaves := 1
	for room := 1; room < in.N; room++ {
		if children[parents[room]] != nil {
			leaves++
		}
		children[parents[room]] = append(children[parents[room]], room)
	}
	layout := picture.TreeLayout(picture.Margin+8, 0, children)
	if leaves > mostLeaves || layout.Height > tallest {
		return nil
	}
	key := v.Say("cave.key")
	if deadlock != nil {
		key += " " + v.Say("cave.key.stuck")
	}
	return &lesson.Figure{
		Key: key, Alt: v.Say("cave.alt", "rooms", in.N, "visited", visited), Height: layout.Height,
		Paint: func(c *picture.Canvas) { paintTree(c, in, layout.At, parents, deadlock) },
	}
}

func paintTree(c *picture.Canvas, in cave.Input, at []picture.Point, parents []int, deadlock []cave.Lock) {
	for room := 1; room < in.N; room++ {
		c.Fill(picture.Line(at[parents[room]], at[room], 3), picture.Faint)
	}
	for _, lock := range deadlock {
		c.Arrow(at[lock.KeyRoom], at[lock.Room], picture.NodeRadius+2, 3, picture.Red)
	}
	for room, center := range at {
		c.Node(center, strconv.Itoa(room), picture.Faint)
	}
	for step := range cave.Steps(in) {
		if !step.IsLocked {
			c.Node(at[step.Room], strconv.Itoa(step.Room), picture.Green)
			c.Halo(at[step.Room], picture.Green)
		}
	}
	for _, pair := range in.Order {
		c.Note(picture.Below(at[pair[0]]).Add(0, 4), fmt.Sprint("key ", pair[1]), picture.Gold)
		c.Note(picture.Below(at[pair[1]]).Add(0, 4), "lock", picture.Bright)
	}
}
