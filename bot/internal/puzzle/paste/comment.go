package paste

import "strings"

// commentTracker knows which tokens are commented out. Those never give a value to live code.
type commentTracker struct {
	isInLine, isInBlock bool
	fence               string // the triple quote that is open
}

// skipsFence passes over a triple quote that opens or closes a string of several lines.
// One that closes on its own line is a spreadsheet's, and part of a literal.
func (t *commentTracker) skipsFence(c *cursor) bool {
	fence := c.rest()[:min(len(c.rest()), len(`"""`))]
	switch {
	case fence != `"""` && fence != "'''":
		return false
	case fence == t.fence:
		t.fence = ""
	case t.fence != "":
		return false
	default:
		inside, _, isClosed := strings.Cut(c.rest()[len(fence):], fence)
		c.work += len(inside)
		if !isClosed || !strings.Contains(inside, "\n") {
			return false
		}
		t.fence = fence
	}
	c.at += len(fence)
	return true
}

// covers takes each token in turn, with the one before it.
func (t *commentTracker) covers(next, last token) bool {
	if last.kind == lineEnd {
		t.isInLine = next.is("#") || next.is("//")
	}
	t.isInBlock = next.is("/*") || t.isInBlock && !last.is("*/")
	return t.isInLine || t.isInBlock || t.fence != ""
}
