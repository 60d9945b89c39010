package picture

// Axis lays the values From to To, such as minutes or distances, across a picture from Left to Right.
type Axis struct{ Left, Right, From, To float64 }

// X is where a value lies.
func (a Axis) X(value float64) float64 { return a.Left + (a.Right-a.Left)*(value-a.From)/(a.To-a.From) }

// Bar draws the stretch between two values, around a height y. It shows however short that is.
func (c *Canvas) Bar(a Axis, from, to, y, thickness float64, ink Ink) {
	const shortest = 3
	length := max(a.X(to)-a.X(from), shortest)
	c.Fill(Box(At(a.X(from)+length/2, y), length, thickness, min(length, thickness)/4), ink)
}

// Tick names a value above top, and draws its line down to bottom.
func (c *Canvas) Tick(a Axis, value float64, label string, top, bottom float64) {
	c.Fill(Line(At(a.X(value), top), At(a.X(value), bottom), 1.5), Faint)
	c.Text(label, At(a.X(value), top-16), Font{Height: 16, Room: 64}, Muted)
}
