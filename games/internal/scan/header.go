package scan

import "slices"

// header is the roles of a table's columns, in order.
type header struct{ columns []Role }

// offset returns how far the column of a role lies from that of the input, or 0 if there is none.
func (h *header) offset(role Role) int {
	if h == nil || !slices.Contains(h.columns, role) {
		return 0
	}
	return slices.Index(h.columns, role) - slices.Index(h.columns, Values)
}

// longestHeader bounds the tokens of a header, so that a long stretch of prose is not read again from each word.
const longestHeader = 24

// headerAt reads the header that starts at token i, and returns the index of the token after it and its rule.
func (r *valueReader) headerAt(i int) (found *header, end int) {
	ts := r.tokens
	if r.group.outer != nil || ts[i].kind != wordToken && !ts[i].before.has(gapLine|gapCell) || ts[i].isValue() {
		return nil, i
	}
	const separators = gapCell | gapComma | gapSemicolon
	var cells, words []Role
	var cellSides, wordSides []side
	for end = i; end < i+longestHeader && (end == i || !ts[end].before.has(gapLine)); end++ {
		next := &ts[end]
		if next.kind != wordToken && (next.kind != signToken && next.kind != dotToken || r.Text[next.Pos] == '-') {
			break
		}
		if end == i || next.before.has(separators) {
			cells, cellSides = append(cells, Unnamed), append(cellSides, noSide)
		}
		role, whose := r.columnRole(next.word), sideOf(next.word)
		wordSides = append(wordSides, whose)
		if end > i && !next.before.has(separators) {
			whose = sideOfPhrase(ts[end-1].word, next.word)
		}
		if whose != noSide {
			cellSides[len(cells)-1] = whose
		}
		words = append(words, role)
		if cells[len(cells)-1] == Unnamed || role == Amount {
			cells[len(cells)-1] = role
		}
	}
	if len(cells) == 1 {
		cells, cellSides = words, wordSides // the columns are separated only by spaces
	}
	markJudged(cells, cellSides)
	named := slices.DeleteFunc(slices.Clone(cells), func(role Role) bool { return role == Unnamed })
	if !slices.Contains(named, Values) ||
		len(named) < 2 && ts[end].kind != endToken && len(cells) == len(words) && !ts[i+1].before.has(gapCell) {
		return nil, i
	}
	rule := end
	for ts[end].is(signToken, assignToken) &&
		(r.Text[ts[end].Pos] == '-' || r.Text[ts[end].Pos] == ':' && ts[end].before != 0 || end > rule) {
		end++
	}
	endsRow := ts[end].isValue() || ts[end].kind == endToken || ts[end].before.has(gapLine|gapCell)
	if !endsRow || !r.isHeaderRow(i, rule, len(named)) {
		return nil, i
	}
	return &header{cells}, end
}

// columnRole also knows words such as "actual", which in a sentence are too common to name a value.
func (r *valueReader) columnRole(word string) Role {
	role := r.shape.roleOf(word)
	if role == Unnamed && sideOf(word) == actualSide {
		return Answer
	}
	return role
}

// markJudged leaves the role of Answer to the writer's own column, if a table also has the expected one.
func markJudged(columns []Role, sides []side) {
	own := noSide
	for i, role := range columns {
		if role == Answer {
			own = max(own, sides[i])
		}
	}
	for i, role := range columns {
		if role == Answer && sides[i] != noSide && sides[i] < own {
			columns[i] = judged
		}
	}
}

// isHeaderRow tells a header from a sentence that mentions the columns' names, and from "cards coin 4".
func (r *valueReader) isHeaderRow(start, end, named int) bool {
	isSeparated := func(t token) bool { return t.before != 0 }
	if r.tokens[end].before.has(gapLine|gapCell) && slices.ContainsFunc(r.tokens[start+1:end], isSeparated) {
		return true
	}
	for _, word := range r.tokens[start : start+named] {
		if r.columnRole(word.word) == Unnamed {
			return false
		}
	}
	const spareColumns = 1 // such as a column of notes
	if r.tokens[end].kind == endToken {
		return end-start <= named+spareColumns && r.tokens[start].before.has(gapLine)
	}
	first, last := r.shape.roleOf(r.tokens[start].word), r.shape.roleOf(r.tokens[end-1].word)
	return end-start <= named+spareColumns && (first != Values || last != Amount || r.tokens[end].kind != numberToken)
}
