package quiz

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// daily is five questions from easy to hard. Its one try has a pick for each.
type daily struct {
	Questions []Question `json:"questions"`
}

// NewChallenge takes a puzzle from each fifth of all, as their levels order them.
func (g game) NewChallenge(random *rand.Rand) playable.Challenge {
	pool := g.Puzzles()
	random.Shuffle(len(pool), reflect.Swapper(pool))
	slices.SortStableFunc(pool, func(a, b puzzle.Puzzle) int { return a.Source.Level - b.Source.Level })
	made := &daily{}
	for band := range usualLength {
		from, to := band*len(pool)/usualLength, (band+1)*len(pool)/usualLength
		made.Questions = append(made.Questions, askAbout(pool[from:to], 1, random)...)
	}
	return made
}

func (g game) LoadChallenge(data []byte) (playable.Challenge, error) {
	var stored daily
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	} else if len(stored.Questions) != usualLength {
		return nil, errors.New("the daily quiz lacks questions")
	}
	return &stored, readAll(stored.Questions, g.all)
}

func (d *daily) MarshalJSON() ([]byte, error) { return json.Marshal(*d) }

// Brief has the answer to the last question above the next.
func (d *daily) Brief(v *locale.Voice, draft playable.Try) string {
	next := d.Questions[len(draft)]
	stage := strings.TrimSpace(v.Say("quiz.number", "number", len(draft)+1, "of", len(d.Questions)) + " " + d.Marks(draft))
	return chat.Paragraphs(d.reveal(v, draft), chat.Lines(stage, next.text(v, next.isLong())))
}

func (d *daily) reveal(v *locale.Voice, try playable.Try) string {
	if len(try) == 0 {
		return ""
	}
	q, pick := d.Questions[len(try)-1], try[len(try)-1]
	return chat.Lines(q.mark(pick)+" "+cmp.Or(q.fate(v, pick), v.Say("quiz.fate.right", "points", 1)), q.solution(v))
}

func (d *daily) RoundPicture(v *locale.Voice, draft []games.Move) *chat.Picture {
	return d.Questions[len(draft)].picture(v)
}

// Controls have moves that also say which question they answer, so that a double tap cannot answer the next.
func (d *daily) Controls(_ *locale.Voice, draft playable.Try) ([]playable.Menu, []playable.Action) {
	return nil, d.Questions[len(draft)].actions(games.Move(len(draft) * choiceCount))
}

func (d *daily) Enter(draft playable.Try, move games.Move) (next playable.Try, isFinished bool, err error) {
	if move < 0 || int(move/choiceCount) != len(draft) {
		return draft, false, nil
	}
	next = append(slices.Clip(draft), move%choiceCount)
	return next, len(next) == len(d.Questions), nil
}

func (d *daily) Points(try playable.Try) (points int) {
	for i, pick := range try {
		if pick == d.Questions[i].Right {
			points++
		}
	}
	return points
}

func (d *daily) Marks(try playable.Try) string {
	var marks strings.Builder
	for i, pick := range try {
		marks.WriteString(d.Questions[i].mark(pick))
	}
	return marks.String()
}

func (d *daily) Recap(v *locale.Voice, try playable.Try) string {
	lines := []string{v.Say("quiz.daily.score", "points", d.Points(try), "of", len(d.Questions))}
	for i, pick := range try {
		lines = append(lines, d.Questions[i].recap(v, i+1, pick))
	}
	return chat.Paragraphs(d.reveal(v, try), chat.Lines(lines...))
}
