package scan

// Row is an input of single numbers and one list, sorted by names and brackets.
// What the unnamed numbers mean is for the game to say.
type Row struct {
	Text
	Amount, Size *Number
	HasList      bool
	List         []Number
	Before       []Number // unnamed and ahead of the list; all of them if there is no list
	After        []Number
	Answer       []Number

	named bool // the list
}

// ReadRow reads an input whose names the game knows.
func ReadRow(input string, names Names) (Row, error) {
	text, items, err := readItems(input, names)
	if err != nil {
		return Row{}, err
	}
	row := Row{Text: text}
	for i, next := range items {
		if !row.place(next, i == len(items)-1) {
			return Row{}, text.Unexpected(next.pos)
		}
	}
	return row, nil
}

// place reports whether the row had room for the item.
func (r *Row) place(next item, isLast bool) bool {
	single := len(next.numbers) == 1
	isList := next.bracketed && (!single || isLast)
	switch {
	case next.role == Amount && single:
		return setOnce(&r.Amount, next)
	case next.role == Size && single:
		return setOnce(&r.Size, next)
	case next.role == Values && (next.bracketed || len(next.numbers) > 2):
		free := !r.named && (!r.HasList || r.Answer == nil)
		if r.HasList {
			r.Answer = r.List
		}
		r.named, r.HasList, r.List = true, true, next.numbers
		return free
	case next.role == Answer, next.bracketed && r.HasList:
		free := r.Answer == nil
		r.Answer = next.numbers
		return free
	case isList:
		r.HasList, r.List = true, next.numbers
	case r.HasList:
		r.After = append(r.After, next.numbers...)
	default:
		r.Before = append(r.Before, next.numbers...)
	}
	return true
}

func setOnce(field **Number, next item) bool {
	free := *field == nil
	*field = &next.numbers[0]
	return free
}
