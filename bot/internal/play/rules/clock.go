package rules

import "time"

// LongestPause is how long a paused table waits before its clock runs again by itself.
const LongestPause = 30 * time.Minute

// revealsInARound is how many times a reveal fits into a round.
const revealsInARound = 12

// Break is why a running table takes no moves just now. Its JSON is stored.
type Break struct {
	// IsRevealing is set while the last round's answer is shown, before the clock of the next one starts.
	IsRevealing bool `json:"reveal,omitempty"`
	// Left is what the clock had left when it was paused, and is 0 while it runs.
	Left time.Duration `json:"left,omitempty"`
}

// IsPaused reports whether a player has stopped the clock.
func (b Break) IsPaused() bool { return b.Left > 0 }

// IsOnBreak reports whether the round is kept from its players.
func (b Break) IsOnBreak() bool { return b.IsRevealing || b.IsPaused() }

// Race is a match in which speed counts, if it is played live. Each of its rounds is then followed by a reveal.
type Race interface {
	// NoteTimes is told, just before a round is played, how long each person took over their move.
	NoteTimes(took map[int]time.Duration)
}

// IsRace reports whether the table times its moves.
func (t *Table) IsRace() bool {
	_, isRace := t.Match.(Race)
	return isRace && !t.Pace.IsSlow
}

// startClock begins a round, or the reveal before it.
func (t *Table) startClock(m Moment, reveals bool) {
	t.Break = Break{IsRevealing: reveals}
	t.Due = m.Now.Add(t.RoundLength)
	if reveals {
		t.Due = m.Now.Add(t.RoundLength / revealsInARound)
	}
	for i := range t.Seats {
		t.Seats[i].HeadStart = 0
	}
}

// seenFor is how long a seat has been able to see the round. Lost time is in the deadline, and so does not count.
func (t *Table) seenFor(i int, now time.Time) time.Duration {
	return max(t.RoundLength-t.Due.Sub(now)+t.Seats[i].HeadStart, 0)
}

// Pause stops the clock of a live table. Each player may do that once in a game.
type Pause struct{ Person string }

func (a Pause) apply(t *Table, m Moment) (Effect, Refusal) {
	i, refusal := t.Mover(a.Person, t.Round())
	switch {
	case refusal != "":
		return Effect{}, refusal
	case t.Pace.IsSlow, t.IsAtNight:
		return Effect{}, CannotPause
	case t.IsPaused():
		return Effect{}, Paused
	case t.Seats[i].HasPaused:
		return Effect{}, PauseSpent
	}
	t.Seats[i].HasPaused = true
	t.Left = max(t.Due.Sub(m.Now), time.Millisecond)
	t.Due = m.Now.Add(LongestPause)
	return Effect{Changed: true}, ""
}

// Resume starts the clock again with the time that it had left. Anybody with a seat may.
type Resume struct{ Person string }

func (a Resume) apply(t *Table, m Moment) (Effect, Refusal) {
	switch {
	case t.Phase != Playing:
		return Effect{}, t.wrongPhase()
	case !t.Sits(a.Person):
		return Effect{}, Bystander
	case t.IsPaused():
		t.resume(m)
	}
	return Effect{Changed: true}, "" // a board that still says "paused" needs showing either way
}

func (t *Table) resume(m Moment) {
	t.Due = m.Now.Add(t.Left)
	t.Left = 0
}

// CallOff asks to end the game unrated, or takes that back. It ends once all the people who are left have asked.
type CallOff struct {
	Person  string
	IsAsked bool
}

func (a CallOff) apply(t *Table, _ Moment) (Effect, Refusal) {
	switch i := t.SeatOf(a.Person); {
	case t.Phase != Playing:
		return Effect{}, t.wrongPhase()
	case i < 0 || t.IsAtNight:
		return Effect{}, Bystander
	case t.Seats[i].Dropped > 0:
		return Effect{}, Out
	default:
		t.Seats[i].WantsOff = a.IsAsked
	}
	t.callOffIfAgreed()
	return Effect{Changed: true}, ""
}

func (t *Table) callOffIfAgreed() {
	isLeft := func(s Seat) bool { return !s.IsComputer() && s.Dropped == 0 }
	agreeing := t.Count(func(s Seat) bool { return isLeft(s) && s.WantsOff })
	if t.Phase == Playing && agreeing > 0 && agreeing == t.Count(isLeft) {
		t.close()
		t.IsCalledOff = true
	}
}
