package cells

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cells"
)

func mistakes() []lesson.Mistake[cells.Input, []string] {
	return []lesson.Mistake[cells.Input, []string]{
		lesson.Wrong("unmerge_incomplete", editor{cutsWhileFinding: true}.solve, editor{cutsOneCell: true}.solve),
		lesson.Wrong("merges_one_cell", editor{linksOneCell: true}.solve),
		lesson.Wrong("value_stays_at_root",
			editor{leavesAtRoot: true}.solve, editor{leavesAtRoot: true, rootsAtSmaller: true}.solve),
		lesson.Wrong("wrong_value_wins",
			editor{rootsAtSmaller: true, rootWins: true}.solve, editor{secondWins: true}.solve),
		lesson.Wrong("empty_side_wins", editor{emptyWins: true}.solve),
		lesson.Wrong("self_merge_erases", editor{erasesOwnGroup: true}.solve),
		lesson.Wrong("digits_mean_position", takesDigitsForRow),
	}
}

// takesDigitsForRow looks for a fourth word that is not there.
func takesDigitsForRow(in cells.Input) []string {
	for step := range cells.Steps(in) {
		lesson.CrashIf(step.Verb == cells.Replace && strings.Trim(step.Old, "0123456789") == "")
	}
	return cells.Solve(in)
}

// editor keeps the table in a union-find, where most of these mistakes are made. The zero value is right.
type editor struct {
	rootsAtSmaller, rootWins, secondWins, emptyWins, linksOneCell, erasesOwnGroup bool
	cutsWhileFinding, cutsOneCell, leavesAtRoot                                   bool

	parents map[int]int // by place; a root has none
	values  map[int]string
}

func placeOf(cell cells.Cell) int { return cell.Row*cells.Side + cell.Column }

func (e editor) solve(in cells.Input) (printed []string) {
	e.parents = map[int]int{}
	e.values = map[int]string{}
	for step := range cells.Steps(in) {
		switch place := placeOf(step.Cell); step.Verb {
		case cells.Update:
			e.values[e.root(place)] = step.New
		case cells.Replace:
			for holder, value := range e.values {
				if value == step.Old {
					e.values[holder] = step.New
				}
			}
		case cells.Merge:
			e.merge(place, placeOf(step.Other))
		case cells.Unmerge:
			e.unmerge(place)
		case cells.Print:
			printed = append(printed, cmp.Or(e.values[e.root(place)], cells.Empty))
		}
	}
	return printed
}

func (e editor) root(place int) int {
	if parent, hasParent := e.parents[place]; hasParent {
		return e.root(parent)
	}
	return place
}

func (e editor) merge(first, second int) {
	kept, joining := e.root(first), e.root(second)
	if kept == joining {
		if e.erasesOwnGroup && first != second {
			delete(e.values, kept)
		}
		return
	}
	value := cmp.Or(e.values[kept], e.values[joining])
	if e.rootsAtSmaller && joining < kept {
		kept, joining = joining, kept
	}
	switch {
	case e.rootWins:
		value = cmp.Or(e.values[kept], value)
	case e.secondWins:
		value = cmp.Or(e.values[joining], value)
	case e.emptyWins:
		value = e.values[kept]
	case e.linksOneCell:
		joining = second
	}
	e.parents[joining] = kept
	e.values[kept] = value
	delete(e.values, joining)
}

func (e editor) unmerge(named int) {
	root := e.root(named)
	value := e.values[root]
	var members []int
	for _, place := range slices.Sorted(maps.Keys(e.parents)) {
		if e.root(place) != root || e.cutsOneCell && place != named {
			continue
		}
		members = append(members, place)
		if e.cutsWhileFinding {
			delete(e.parents, place)
		}
	}
	for _, place := range members {
		delete(e.parents, place)
	}
	if !e.leavesAtRoot {
		delete(e.values, root)
		e.values[named] = value
	}
}
