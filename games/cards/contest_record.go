package cards

import "github.com/starshot/starshot/games/internal/record"

// maxSeats keeps a damaged record from asking for any amount of memory.
const maxSeats = 1000

// storedContest nests its deal, so that LoadMatch and LoadContest refuse each other's records.
type storedContest struct {
	Deal   storedGame `json:"deal"`
	Seats  int        `json:"seats"`
	Rounds []outcome  `json:"rounds"`
}

// MarshalJSON implements games.Match.
func (c *Contest) MarshalJSON() ([]byte, error) {
	return record.Encode(storedContest{storedGame{c.game.coins, c.game.deck}, c.Seats(), c.outcomes})
}

// LoadContest reads what Contest.MarshalJSON wrote.
func LoadContest(data []byte) (*Contest, error) {
	stored, err := record.Decode[storedContest](data)
	if err != nil {
		return nil, err
	}
	game, err := stored.Deal.game()
	if err != nil {
		return nil, err
	}
	if size := game.Size(); size != contestDeck && size != shortDeck || stored.Seats < 1 || stored.Seats > maxSeats ||
		len(stored.Rounds) > size/3 {
		return nil, record.ErrInvalid
	}
	c := startContest(game, stored.Seats)
	for _, closed := range stored.Rounds {
		if !c.now().couldEndIn(closed) {
			return nil, record.ErrInvalid
		}
		c.advance(closed)
	}
	return c, nil
}

func (p *position) couldEndIn(closed outcome) bool {
	if len(closed.Bids) != len(p.players) || len(closed.Got) != len(p.players) {
		return false
	}
	for seat, bid := range closed.Bids {
		if got := closed.Got[seat]; got < Neither || got > Both || bid != noBid && !p.allows(seat, bid) {
			return false
		}
	}
	return couldAllocate(closed.Bids, p.copies, closed.Got)
}
