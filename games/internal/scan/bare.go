package scan

import (
	"cmp"

	"github.com/starshot/starshot/games"
)

// shortestBare is the fewest numbers in a row that make a list without brackets.
const shortestBare = 5

// joinBare makes one token of each long run of numbers. A number that is named as the amount stays outside it.
func (t Text) joinBare(all tokens, shape *Shape) tokens {
	if shape.Literal != nil {
		return all
	}
	out := all[:0]
	for i := 0; i < len(all); {
		end := t.bareEnd(all, i, shape)
		if end-i < shortestBare || namesAmount(out, shape) {
			out, i = append(out, all[i]), i+1
			continue
		}
		list := bareList(all[i:end])
		switch before := out.at(len(out) - 1); {
		case list.fault != nil:
		case before.kind == openToken && before.unmatched && t[before.Pos] != '(':
			list.fault = t.Reject(games.Unclosed, before.Number, end-i, 0)
		case !list.before.has(gapBreak) && t.isTypo(before, out.at(len(out)-2), before.before, shape):
			list.fault = t.Unexpected(before.Pos)
		case !all[end].before.has(gapBreak) && t.isTypo(&all[end], all.at(end+1), all.at(end+1).before, shape):
			list.fault = t.Unexpected(all[end].Pos)
		}
		out, i = append(out, list), end
	}
	return out
}

func bareList(run tokens) token {
	list := run[0]
	list.kind, list.bare, list.End, list.list = listToken, true, run[len(run)-1].End, make([]Number, len(run))
	for i := range run {
		list.list[i], list.fault = run[i].Number, cmp.Or(list.fault, run[i].fault)
	}
	return list
}

func namesAmount(before tokens, shape *Shape) bool {
	name, _ := before.nameOf(len(before), shape)
	role := shape.roleOf(before.at(name).word)
	return role == Amount || role == Size
}

// bareEnd returns the end of the run of numbers at i. A line break ends it only after a whole input, if more follows.
func (t Text) bareEnd(all tokens, i int, shape *Shape) int {
	isBare := func(t *token) bool { return t.kind == numberToken && t.list == nil && !t.hashed && !t.remark }
	end, lineStart := i, i
	for ; isBare(&all[end]) && (end == i || !all[end].before.has(gapComment) || all[end].before.has(gapLine)); end++ {
		if !all[end].before.has(gapLine) {
			continue
		}
		more := isBare(all.at(end+1)) && isBare(all.at(end+shortestBare))
		leadsList := end > i && all[end+1].kind == listToken && !all[end+1].before.has(gapLine)
		if leadsList || end-lineStart >= shortestBare && more &&
			(end-i > longestList || shape.isWhole(t, bareList(all[i:end]).list)) {
			break
		}
		lineStart = end
	}
	return end
}

// longestList is past the longest input of any game.
const longestList = 1000

// isTypo reports whether the token next to a run of numbers is a mistyped part of it: without it,
// the rest could be a valid input that nobody meant. beyond is the token on its other side.
func (t Text) isTypo(next, beyond *token, between gap, shape *Shape) bool {
	continues := beyond.kind == numberToken && !between.has(gapBreak)
	switch next.kind {
	case wordToken:
		isKnown := shape.roleOf(next.word) != Unnamed || isFiller(next.word) || isUnit(next.word)
		return !isKnown && beyond.kind != assignToken && (continues || len(next.word) == 1)
	case dotToken:
		return continues
	case signToken:
		return continues || t[next.Pos] == '.' || t[next.Pos] == '…'
	case closeToken:
		return next.unmatched && t[next.Pos] != ')'
	}
	return false
}
