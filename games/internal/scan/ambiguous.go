package scan

import "strings"

// isAmbiguous reports whether v, which follows case k, could as well belong to another case.
func (f *finder) isAmbiguous(k int, v *value) bool {
	return v != nil && (f.mayStartOutput(k, v) || f.mayLabelNextCase(k, v))
}

// mayStartOutput recognises the first of the values that are printed below several cases.
func (f *finder) mayStartOutput(k int, v *value) bool {
	if k == 0 || f.cases[k-1].answer != nil || f.cases[k-1].judged != nil {
		return false
	}
	if isOneOfMany := v.kind == numberToken && len(v.list) > 1; isOneOfMany || f.isCommentLine(v) {
		return true
	}
	next := f.at(f.cases[k].at + 2)
	return v == f.at(f.cases[k].at+1) && !next.used && f.isAnswerShaped(next) &&
		(v.remark && next.gap.has(gapComment) || v.gap.has(gapLine) && next.startsLine && next.words == 0)
}

// mayLabelNextCase recognises a comment between two cases, unless the last case shows that answers stand below.
func (f *finder) mayLabelNextCase(k int, v *value) bool {
	mayHaveLine := func(v *value) bool { return f.isCommentLine(v) || v.remark && f.Find(0, "\n") == len(f.Text) }
	last := f.valueAfter(f.lastCase())
	return k+1 < len(f.cases) && mayHaveLine(v) && v.name == "" && !v.gap.has(gapArrow) &&
		(last == nil || !mayHaveLine(last))
}

// isCommentLine reports whether a value's comment has a line to itself.
func (f *finder) isCommentLine(v *value) bool {
	const limit = 64 // past the indent and the words that may introduce the value
	if !v.remark || !v.gap.has(gapLine) {
		return false
	}
	start := v.Pos
	for start > max(v.Pos-limit, 0) && f.Text[start-1] != '\n' {
		start--
	}
	return f.At(start-1) != '\n' || strings.ContainsRune("#/-*", f.At(f.Skip(start, " \t")))
}
