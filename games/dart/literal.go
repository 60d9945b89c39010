package dart

import (
	"strings"

	"github.com/starshot/starshot/games/internal/scan"
)

const digits = "0123456789"

// maxBeforeThrow is how far a chunk is read without finding a throw. Reading on would make "1.1.1…" quadratic.
const maxBeforeThrow = 32

// chunk is a stretch of notation with no separator in it: one throw, a whole game, or a mistyped one.
type chunk struct {
	start, end int
	tries      int  // numbers with a letter behind them
	throws     int  // those whose letter is a ring
	spaced     bool // as in "4 S"
	strays     int  // letters that follow no number
}

// literal finds the end of the throws that start at i. It takes all that could belong to them,
// right or wrong, and leaves it to read to check them.
func literal(t scan.Text, i int) (end int, sure bool) {
	all := chunkAt(t, i)
	isName := scan.IsLatin(t[i]) && (all.throws < 2 || t.At(all.end) == '(')
	if isName || all.strays > all.throws || all.throws == 0 && !startsSpacedGame(t, i, all) {
		return i, false
	}
	if t.At(i-1) == '%' || t.At(i-1) == '#' && strings.Trim(string(t[i:all.end]), digits+"abcdef") == "" {
		return i, false // a format such as %2d%2d, or a colour
	}
	compact := all.throws
	for last := all; ; {
		start := t.Skip(all.end, separators)
		next := chunkAt(t, start)
		if !scan.IsDigit(t.At(start)) || !joins(t, all, last, next) {
			break
		}
		all.end = next.end
		all.tries += next.tries
		all.throws += next.throws
		last = next
	}
	isQuoted := t.At(i-1) == '"' && t.At(all.end) == '"'
	sure = compact >= 2 || all.throws >= 2 && (all.tries >= Throws || isQuoted) ||
		all.tries >= Throws && all.strays == 0
	return withoutOtherMarks(t, all), sure
}

// startsSpacedGame keeps the bad first throw of "1 2D 3T 4S" from being passed over.
func startsSpacedGame(t scan.Text, i int, first chunk) bool {
	if !t.StartsNumber(i) || first.strays > 0 {
		return false
	}
	next := chunkAt(t, t.Skip(first.end, " \t|,+"))
	isOneThrow := next.throws == 1 && next.tries == 1 && !next.spaced
	return first.tries >= Throws || isOneThrow && scan.IsDigit(t.At(t.Skip(next.end, separators)))
}

// joins reports whether the next chunk belongs to the same game, rather than to the next one or to the text around.
func joins(t scan.Text, all, last, next chunk) bool {
	between := string(t[all.end:next.start])
	switch {
	case next.strays > 0 && next.throws == 0:
		return false
	case next.tries == 0:
		return all.tries < Throws && last.tries <= 1 && !strings.Contains(between, "\n") && t.At(next.end) != '.' ||
			all.tries == Throws && strings.TrimSpace(between) == "+" && t.Skip(next.end, " ") == len(t)
	case all.tries >= Throws && next.spaced && !last.spaced:
		return t.Skip(next.end, separators) == len(t) // "37 s = …" is an answer, and then code
	case all.tries >= Throws && next.throws == 0:
		return between == " " && next.tries == 1
	case between == " " && min(all.tries, next.tries) < Throws && all.start == 0 && next.end == len(t):
		return true // typed, rather than a list of games
	case max(all.tries, next.tries) >= Throws && (min(all.tries, next.tries) >= 2 || strings.Count(between, `"`) >= 2):
		return false
	case all.tries == Throws && strings.ContainsAny(between, "\n|\t") && last.tries > 1:
		return !scan.IsDigit(t.At(t.Skip(next.end, " ,+"))) // a spaced game starts in the next line or cell
	case all.tries == Throws && strings.Contains(between, "\n"):
		return t.At(t.Skip(next.end, " ")) == '\n' || t.Skip(next.end, " ") == len(t)
	}
	return all.tries != Throws || strings.Count(between, `"`) < 2 || t.At(next.end) == '"'
}

func chunkAt(t scan.Text, i int) (c chunk) {
	c.start, c.end = i, i
	// A sign or a star right before the first number is kept, so that read can refuse it.
	if r := t.At(i); (r == '-' || r == '.' || r == '*') && scan.IsDigit(t.At(i+1)) &&
		t.At(i-1) != r && !scan.IsLatin(t.At(i-1)) {
		c.end++
	} else if !scan.IsDigit(r) && !scan.IsLatin(r) {
		return c
	}
	for afterNumber := false; c.throws > 0 || c.end-i < maxBeforeThrow; {
		r := t.At(c.end)
		switch padded := t.Skip(c.end, padding); {
		case scan.IsDigit(r):
			c.end = t.Skip(c.end, digits)
			afterNumber = true
			continue
		case scan.IsLatin(r) && !afterNumber:
			c.end++
			c.strays++
		case scan.IsLatin(r), afterNumber && isLoneRing(t, padded):
			if ringOf(t.At(padded)) != 0 {
				c.throws++
			}
			c.tries++
			c.spaced = c.spaced || padded > c.end
			c.end = padded + 1
		case t.Has(padded, "*/"):
			return c
		case prizeOf(t.At(padded)) != NoPrize && c.tries > 0 && (!afterNumber || padded == c.end),
			prizeOf(r) != NoPrize && afterNumber && c.tries == 0 && hasRingSoon(t, c.end):
			c.end = padded + 1
		case strings.ContainsRune(".-?!@$%^&_~=", r) && scan.IsDigit(t.At(c.end+1)) && c.end > i &&
			(r == '.' || isThrow(t, c.end+1)):
			c.end++
		default:
			return c
		}
		afterNumber = false
	}
	return c
}

// isLoneRing reports whether the letter at i is a ring, and does not start a word, a name or a call.
func isLoneRing(t scan.Text, i int) bool {
	return ringOf(t.At(i)) != 0 && !scan.IsLatin(t.At(i+1)) && !strings.ContainsRune("._(", t.At(i+1))
}

func isThrow(t scan.Text, i int) bool { return ringOf(t.At(t.Skip(i, digits))) != 0 }

func hasRingSoon(t scan.Text, mark int) bool { return scan.IsDigit(t.At(mark+1)) && isThrow(t, mark+1) }

// withoutOtherMarks drops the stars and hashes at a game's end that are Markdown's bold, a bullet or a comment.
func withoutOtherMarks(t scan.Text, all chunk) int {
	start, end := all.start, all.end
	if t.Has(start-2, "**") && t.Has(end-2, "**") {
		return end - 2
	}
	mark := t.At(end - 1)
	if prizeOf(mark) == NoPrize || t.At(end-2) != ' ' || all.tries < Throws {
		return end
	}
	inner := end - 2
	for t.At(inner-1) == ' ' {
		inner--
	}
	followed := t.Skip(end, " ") < len(t) && t.At(t.Skip(end, " ")) != '\n'
	isSecondPrize := prizeOf(t.At(inner-1)) != NoPrize
	isBullet := t.At(start-1) == ' ' && t.At(start-2) == mark
	if followed && (isSecondPrize && (mark == '#' || t.At(end) == ' ') || isBullet) {
		return inner
	}
	return end
}
