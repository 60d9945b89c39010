package calc

import (
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games"
)

// verdict is what is known of the answers that came with a case.
type verdict struct {
	puzzleCase
	claim      puzzle.Answer // "" if there is none that can be read
	isRight    bool
	unreadable *games.InputError
	disputed   puzzle.Answer // what the judge expected, if that is not our answer
}

func verdictOn(c puzzleCase) verdict {
	found := verdict{puzzleCase: c}
	if c.Answer != "" {
		claim, err := c.puzzle.ReadAnswer(c.Answer)
		found.unreadable, _ = errors.AsType[*games.InputError](err)
		if err == nil {
			found.claim = claim
			found.isRight = claim == c.Input.Answer()
		}
	}
	if c.Judged != "" {
		if judged, err := c.puzzle.ReadAnswer(c.Judged); err == nil && judged != c.Input.Answer() {
			found.disputed = judged
		}
	}
	return found
}

func (d verdict) isWrong() bool { return d.claim != "" && !d.isRight }

func (d verdict) mistakes() []coach.Mistake {
	claimed := coach.Observation{Case: d.Input, Got: coach.Result{Answer: d.claim}}
	if own := d.puzzle.Coach.Diagnose([]coach.Observation{claimed}); own != nil {
		return own
	}
	return d.puzzle.Coach.General(claimed, false)
}

// words also says why a wrong answer is wrong, if it may reveal the right one.
func (d verdict) words(v *locale.Voice, reveal bool) string {
	var own, judge string
	switch {
	case d.isRight:
		own = v.Say("verdict.right", "claim", puzzle.Quote(d.claim))
	case d.isWrong():
		own = v.Say("verdict.wrong", "claim", puzzle.Quote(d.claim))
		if reveal {
			own = chat.Lines(own+" "+d.Input.Refute(v, d.claim), puzzle.Diagnosis(v, d.mistakes()))
		}
	case d.unreadable != nil:
		own = v.Say("verdict.unreadable", "cause", puzzle.Cause(v, d.unreadable))
	}
	if d.disputed != "" {
		judge = v.Say("verdict.judge", "judged", puzzle.Quote(d.disputed))
	}
	return chat.Lines(own, judge)
}
