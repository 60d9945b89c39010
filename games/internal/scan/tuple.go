package scan

import "github.com/starshot/starshot/games"

// orderTuples deals with rows of the form (list, n, list), in which either list could be the answer.
// An answer that no input looks like, such as [-1], shows the order of all. Without one, a row has two readings.
func (f *finder) orderTuples() {
	if f.shape.IsAnswer == nil {
		return
	}
	var starts []int
	answersLead, answersTrail := false, false
	for i := range f.values {
		if f.isTuple(i) {
			starts = append(starts, i)
			answersLead = answersLead || f.values[i].kind == numberToken
			answersTrail = answersTrail || f.values[i+2].kind == numberToken
		}
	}
	for _, i := range starts {
		switch first, amount, last := &f.values[i], &f.values[i+1], &f.values[i+2]; {
		case answersLead == answersTrail:
			first.used, last.fault = true, f.Reject(games.TwoLists, amount.Number, 0, 0)
		case answersLead:
			first.role = Answer
		default:
			amount.role, last.role = Amount, Answer
		}
	}
}

func (f *finder) isTuple(i int) bool {
	first, amount, last := f.at(i), f.at(i+1), f.at(i+2)
	inside := first.group
	holdsMore := f.at(i-1).group == inside || f.at(i+3).group == inside
	if inside.outer == nil || isSolver(inside.function) || first.header != nil || holdsMore {
		return false
	}
	for _, v := range [...]*value{first, amount, last} {
		if v.group != inside || v.name != "" || v.used {
			return false
		}
	}
	return amount.kind == numberToken && amount.follows(gapLine) && last.follows(gapLine) &&
		f.isAnswerShaped(first) && f.isAnswerShaped(last) && (first.kind == listToken || last.kind == listToken)
}
