package picture

import "image/color"

// Ink is an opaque colour, written 0xRRGGBB.
type Ink uint32

// The inks that all pictures share.
const (
	Card   Ink = 0x151823 // the background, and numerals on a bright shape
	Panel  Ink = 0x232838 // a row on the card
	Faint  Ink = 0x4a526b // lines and placeholders
	Muted  Ink = 0xa9b2c9 // headings
	Bright Ink = 0xf5f6fa
	Gold   Ink = 0xffcf4d // results
	Red    Ink = 0xff6b6b
	Green  Ink = 0x8fe88a
	Blue   Ink = 0x6fd3ff
)

// MaxPlayers is how many players have an ink of their own.
const MaxPlayers = 8

// PlayerInk returns the ink of a player, counted from 0. Each is light enough to carry Card numerals.
func PlayerInk(player int) Ink {
	inks := [MaxPlayers]Ink{0xff9db8, 0xffc247, 0x6fd3ff, 0x8fe88a, 0xc6a8ff, 0xf5f6fa, 0xff9560, 0x4fe3cc}
	return inks[player%MaxPlayers]
}

func (i Ink) rgb() (r, g, b int) { return int(i >> 16 & 0xff), int(i >> 8 & 0xff), int(i & 0xff) }

func (i Ink) color() color.RGBA {
	return color.RGBA{R: uint8(i >> 16), G: uint8(i >> 8), B: uint8(i), A: 0xff}
}

// mix returns the ink that lies level/levels of the way to over.
func (i Ink) mix(over Ink, level int) Ink {
	channel := func(from, to int) Ink { return Ink(from + (to-from)*level/levels) }
	r, g, b := i.rgb()
	overR, overG, overB := over.rgb()
	return channel(r, overR)<<16 | channel(g, overG)<<8 | channel(b, overB)
}

// distance is the square of the distance between two inks in RGB.
func (i Ink) distance(other Ink) int {
	r := int(uint8(i>>16)) - int(uint8(other>>16))
	g := int(uint8(i>>8)) - int(uint8(other>>8))
	b := int(uint8(i)) - int(uint8(other))
	return r*r + g*g + b*b
}

// Lettering is the ink in which text can be read on this one.
func (i Ink) Lettering() Ink {
	if r, g, b := i.rgb(); r+2*g+b < 4*128 {
		return Bright
	}
	return Card
}
