package dartboard

import (
	"math"

	"github.com/starshot/starshot/bot/internal/picture"
)

const (
	maxMarkerRadius = 26
	shrinkStep      = 0.25
	// The stack of rows is tried at this many steps from the middle of a cell to its outer edge.
	outwardSteps = 8
)

// place gives each marker a center and a radius, so that it lies in its cell and touches no other.
func place(markers []marker) []marker {
	crowds := map[cell][]*marker{}
	for i, m := range markers {
		crowds[m.cell()] = append(crowds[m.cell()], &markers[i])
	}
	for c, crowd := range crowds {
		centers, radius := c.pack(len(crowd))
		for i, m := range crowd {
			m.center, m.radius = centers[i], radius
		}
	}
	return markers
}

// pack fits count equal circles in the cell, in curved rows, as large and as central as it can.
func (c cell) pack(count int) (centers []picture.Point, radius float64) {
	inner, outer := edges(c.ring)
	inner, outer = inner+wire/2, outer-wire/2
	for radius = maxMarkerRadius; ; radius -= shrinkStep {
		for rows := 1; rows <= count && float64(rows)*2*radius <= outer-inner; rows++ {
			slack := outer - inner - float64(rows)*2*radius
			for step := outwardSteps; step >= 0; step-- {
				firstRow := outer - radius - slack/2*float64(step)/outwardSteps
				centers = c.fillRows(count, rows, firstRow, radius)
				if len(centers) == count {
					return centers, radius
				}
			}
		}
	}
}

// fillRows seats up to count circles in rows that run inward from the distance firstRow.
func (c cell) fillRows(count, rows int, firstRow, radius float64) (centers []picture.Point) {
	for row := range rows {
		distance := firstRow - float64(row)*2*radius
		span := 2 * math.Asin(radius/distance)
		inRow := min(int(wedgeAngle/span), count-len(centers))
		for i := range inRow {
			centers = append(centers, polar(c.angle()+span*(float64(i)-float64(inRow-1)/2), distance))
		}
	}
	return centers
}
