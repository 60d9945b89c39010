package picture

// Grid places square cells.
type Grid struct {
	Corner Point // at the top left
	Side   float64
}

// CenteredGrid fits so many columns across a picture, with cells of at most a side.
func CenteredGrid(top float64, columns int, largestSide float64) Grid {
	side := min(largestSide, float64((Width-2*Margin)/columns))
	return Grid{At((Width-side*float64(columns))/2, top), side}
}

// Center is the middle of a cell. Rows and columns count from 0, and may lie outside the grid.
func (g Grid) Center(row, column int) Point {
	return g.Corner.Add(g.Side*(float64(column)+0.5), g.Side*(float64(row)+0.5))
}

// Bottom is where so many rows end.
func (g Grid) Bottom(rows int) float64 { return g.Corner.Y + g.Side*float64(rows) }

// Tile fills a cell, but for a gap to its neighbours.
func (c *Canvas) Tile(g Grid, row, column int, ink Ink) {
	side := g.Side - max(2, g.Side/12)
	c.Fill(Box(g.Center(row, column), side, side, side/6), ink)
}

// Label writes in a cell.
func (c *Canvas) Label(g Grid, row, column int, text string, ink Ink) {
	c.Text(text, g.Center(row, column), Font{Height: 0.42 * g.Side, Room: 0.76 * g.Side}, ink)
}

// Frame draws a line around the cells from one corner to another.
func (c *Canvas) Frame(g Grid, top, left, bottom, right int, ink Ink) {
	from := g.Center(top, left).Add(-g.Side/2, -g.Side/2)
	to := g.Center(bottom, right).Add(g.Side/2, g.Side/2)
	c.Path([]Point{from, At(to.X, from.Y), to, At(from.X, to.Y), from}, max(2, g.Side/14), ink)
}

// Path draws a line through some points.
func (c *Canvas) Path(points []Point, thickness float64, ink Ink) {
	for i := 1; i < len(points); i++ {
		c.Fill(Line(points[i-1], points[i], thickness), ink)
	}
}

// Cell is a Tile with a Label that can be read on it.
func (c *Canvas) Cell(g Grid, row, column int, text string, ink Ink) {
	c.Tile(g, row, column, ink)
	c.Label(g, row, column, text, ink.Lettering())
}

// Column draws a bar of a chart, so many cells high, which stands on the upper edge of a row.
func (c *Canvas) Column(g Grid, row, column int, cells float64, ink Ink) {
	height := max(cells*g.Side, 2)
	c.Fill(Box(g.Center(row, column).Add(0, -(g.Side+height)/2), 0.8*g.Side, height, min(3, height/2)), ink)
}
