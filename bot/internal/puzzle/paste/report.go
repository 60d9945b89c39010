package paste

import "slices"

func isInputLabel(t token) bool { return t.is("입력값") }

// reports reads the judge's report on a run of the examples.
func (f finder) reports() (cases []Case) {
	for i, next := range f.tokens {
		if !isInputLabel(next) {
			continue
		}
		values, end := f.run(f.skip(i+1, token.isAssignment), true)
		if values == nil {
			continue
		}
		c := f.caseOf(values, Shaped)
		last := f.skip(end, func(t token) bool { return !isInputLabel(t) })
		c.Report = f.raw[c.End:max(f.at(last-1).end, c.End)]
		f.readVerdict(&c, end)
		cases = append(cases, c)
	}
	return cases
}

// readVerdict takes the two answers that follow an input in the judge's report, or in Starshot's own.
func (f finder) readVerdict(c *Case, from int) {
	answerAfter := func(i int) string {
		return string(f.at(f.skip(i+1, func(t token) bool { return t.isAssignment() || t.is("\t") })).value)
	}
	for i := from; i < len(f.tokens) && !isInputLabel(f.at(i)); i++ {
		switch label := f.at(i).text; {
		case f.param(f.nameAt(i)) >= 0 && max(f.assignment(i), f.keyed(i)) >= 0:
			return // the next case begins
		case c.Judged == "" && slices.Contains([]string{"기댓값", "expected", "정답"}, label):
			c.Judged = answerAfter(i)
		case c.Answer == "" && (label == "결괏값" || label == "yours" || label == "코드" && f.at(i-1).is("내")):
			c.Answer = answerAfter(i)
		}
	}
}
