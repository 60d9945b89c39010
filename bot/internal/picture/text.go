package picture

// Font is the size of a line of text, in pixels.
type Font struct {
	Height float64 // of a digit
	Room   float64 // the greatest width: longer text is narrowed to fit
}

// PlayerLetter returns the letter of a player, counted from 0.
func PlayerLetter(player int) string { return string(rune('A' + player)) }

// Text writes a line around a center. It knows printable ASCII, and skips the rest.
func (c *Canvas) Text(text string, center Point, font Font, ink Ink) {
	c.Fill(c.face.layOut(text, center, font), ink)
}

func (t typeface) layOut(text string, center Point, font Font) Shape {
	var advance float64
	for _, symbol := range text {
		advance += t[symbol].advance
	}
	if advance == 0 {
		return nil
	}
	scaleX := min(font.Height, font.Room/advance)
	pen := center.Add(-advance*scaleX/2, font.Height/2)
	var shape Shape
	for _, symbol := range text {
		for _, outline := range t[symbol].shape {
			placed := make([]Point, len(outline))
			for i, point := range outline {
				placed[i] = pen.Add(point.X*scaleX, point.Y*font.Height)
			}
			shape = append(shape, placed)
		}
		pen.X += t[symbol].advance * scaleX
	}
	return shape
}
