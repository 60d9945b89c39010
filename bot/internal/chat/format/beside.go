package format

import "strings"

// Beside sets boards of one height side by side, for a code block. The lines of each are of one width.
func Beside(gap string, boards ...[]string) []string {
	lines := make([]string, len(boards[0]))
	for row := range lines {
		parts := make([]string, len(boards))
		for i, board := range boards {
			parts[i] = board[row]
		}
		lines[row] = strings.Join(parts, gap)
	}
	return lines
}

// Spread puts a space between the cells of each row, which makes them about square in a code block.
func Spread(board []string) []string {
	lines := make([]string, len(board))
	for row, cells := range board {
		lines[row] = strings.Join(strings.Split(cells, ""), " ")
	}
	return lines
}
