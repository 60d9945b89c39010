package paste

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// run returns the values that follow each other from i with only separators between them, and the index after.
func (ts tokens) run(i int, acrossLines bool) (values []token, end int) {
	for ; i < len(ts); i++ {
		if ts[i].kind == value {
			values = append(values, ts[i])
		} else if !ts[i].isSeparator() && (ts[i].kind != lineEnd || !acrossLines) {
			break
		}
	}
	return values, i
}

// answerColumn stands for the result among the indexes of parameters.
const answerColumn = -1

// columns reads some tokens as a table's header, and returns what each column holds, or nil.
func (f finder) columns(from, to int) (columns []int) {
	params := 0
	for _, next := range f.tokens[from:to] {
		if param := f.param(next); param >= 0 && !slices.Contains(columns, param) {
			columns = append(columns, param)
			params++
		} else if slices.Contains([]string{"result", "answer", "return", "expected", "실행시간", "결과", "정답"}, next.text) {
			columns = append(columns, answerColumn)
		}
	}
	if params < len(f.Params) {
		return nil
	}
	return columns
}

// rows reads values in the order of the last header, or else in that of the signature, with or without an answer.
// If no line is a row, a row may go over several.
func (f finder) rows() (cases []Case) {
	for _, acrossLines := range []bool{false, true} {
		var header []int
		for i := 0; i < len(f.tokens); {
			start := f.skip(i, func(t token) bool { return t.kind != value })
			if columns := f.headerIn(i, start); columns != nil {
				header = columns
			}
			values, end := f.run(start, acrossLines)
			cases = append(cases, f.rowsOf(values, header, start, end)...)
			i = end
		}
		if cases != nil {
			return cases
		}
	}
	return f.withBareWord()
}

// headerIn looks at each line of some tokens, and passes over code, and sentences that hold one name.
func (f finder) headerIn(from, to int) (header []int) {
	for from < to {
		end := f.tokens[:to].skip(from, func(t token) bool { return t.kind != lineEnd })
		isCode := slices.ContainsFunc(f.tokens[from:end], func(t token) bool { return t.is("=") || t.is(";") || isSolver(t) })
		if columns := f.columns(from, end); (len(columns) > 1 || len(columns) == 1 && end == from+1) && !isCode {
			header = columns
		}
		from = end + 1
	}
	return header
}

// rowsOf reads the run of values from start to end. A slash command loses line breaks, so it may hold several rows.
func (f finder) rowsOf(values []token, header []int, start, end int) []Case {
	if header != nil {
		return f.chunks(values, header, Named)
	}
	onlyNumbers := !slices.ContainsFunc(f.Params, func(p signature.Param) bool {
		return p.Type.Depth > 0 || p.Type.Base == signature.Text
	})
	var order []int
	for param := range f.Params {
		order = append(order, param)
	}
	withAnswer := append(slices.Clip(order), answerColumn)
	// Of a pair of strings, the second is an answer only in a table's cell.
	isAnswerAlike := f.takesOneString() && f.Result == f.Params[0].Type
	var cases []Case
	switch {
	case onlyNumbers && len(values) > len(withAnswer):
		return nil
	case !isAnswerAlike || len(values) == 2 && !f.at(start+1).is(","):
		cases = f.chunks(values, withAnswer, Shaped)
	}
	if cases == nil {
		cases = f.chunks(values, order, Shaped)
	}
	isCalled := f.at(start-1).is("(") && f.at(start-2).kind == word
	inSentence := f.at(start-1).kind == word || f.at(end).kind == word || isCalled
	for i := range cases {
		if isCalled {
			cases[i].Answer = "" // nothing says what that function does with it
		}
		if inSentence && (onlyNumbers || f.takesOneString()) {
			cases[i].Evidence = Stray
		}
	}
	return cases
}

// chunks cuts values into rows with some columns, and returns nil unless all of those fit.
func (f finder) chunks(values []token, columns []int, evidence Evidence) (cases []Case) {
	if last := len(columns) - 1; evidence == Named && len(values) == last && columns[last] == answerColumn {
		columns = columns[:last]
	} else if evidence == Named && len(values) == len(columns)+1 {
		values = values[1:] // the row's number
	}
	if len(values)%len(columns) != 0 {
		return nil
	}
	for row := range slices.Chunk(values, len(columns)) {
		arguments := make([]token, len(f.Params))
		answer := signature.Value("")
		fits := true
		for i, column := range columns {
			if column == answerColumn {
				answer, fits = row[i].as(f.Result)
			} else {
				arguments[column] = row[i]
			}
		}
		c := f.caseOf(arguments, evidence)
		if c.Err != nil || !fits {
			return nil
		}
		c.Answer = string(answer)
		cases = append(cases, c)
	}
	return cases
}

// withBareWord reads a text that is only the arguments, of which a string has no quotes: "[1,3,4] right".
func (f finder) withBareWord() []Case {
	var values []token
	for _, next := range f.tokens {
		if len(values) > len(f.Params) {
			return nil
		}
		if next.kind == word {
			next.literal = textLiteral(f.raw[next.pos:next.end])
		}
		if !next.isSeparator() && next.kind != lineEnd {
			values = append(values, next)
		}
	}
	if c := f.caseOf(values, Shaped); c.Err == nil && f.hasValue() {
		return []Case{c}
	}
	return nil
}
