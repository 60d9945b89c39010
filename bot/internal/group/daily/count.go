package daily

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const everyGroup = ""

// visit makes the asker's puzzles of a day count in the group, and returns the summaries that this changes.
func (s *Service) visit(tx groupdb.Tx, r *chat.Request, day groupdb.Day) ([]repaint.Request, error) {
	person := store.Person{UserID: r.Person.ID, Name: r.Person.Name}
	if isKnown, err := tx.HasVisited(r.Group, day, person); err != nil || isKnown {
		return nil, err
	}
	if err := tx.Visit(r.Group, day, person); err != nil {
		return nil, err
	}
	if err := countSolved(tx, r.Person.ID, day); err != nil {
		return nil, err
	}
	return tx.ChangeSummaries(r.Person.ID, day, r.Group, s.Now())
}

// countTry makes a finished try count in every group that its person has visited,
// and returns the summaries that this changes.
func (s *Service) countTry(tx groupdb.Tx, a *attempt) ([]repaint.Request, error) {
	if a.row.Day == groupdb.Practice || !a.over() && len(a.Tries) > 1 { // a summary shows one miss and two alike
		return nil, nil
	}
	if a.row.Solved {
		if err := countSolved(tx, a.row.UserID, a.row.Day); err != nil {
			return nil, err
		}
	}
	return tx.ChangeSummaries(a.row.UserID, a.row.Day, everyGroup, s.Now())
}

// countSolved brings the groups' streaks and races up to date with what a person has solved on a day.
func countSolved(tx groupdb.Tx, person string, day groupdb.Day) error {
	if err := tx.CountForGroups(person, day); err != nil {
		return err
	}
	return tx.CountForWeeks(person, day)
}
