package night

import (
	"context"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Snapshot is a night as one of its messages shows it, read at one moment.
type Snapshot struct {
	*Night
	// Viewer is the player whose private board it is for, or Nobody.
	Viewer int
	// Games are the stage's tables: all of them, or only the viewer's. Any other is nil, and so is one that is gone.
	Games []*table.Table
	// Public and Own are the newest editions that are known to have landed, or zero.
	Public, Own store.Message
}

// Look reads a night for a person's private board, or for the public message if the person is "".
func (s *Service) Look(ctx context.Context, id, person string) (snapshot Snapshot, err error) {
	err = s.Tables.Store.Read(ctx, func(tx playdb.Tx) error {
		n, err := load(tx, id)
		if err != nil {
			return err
		}
		snapshot = Snapshot{Night: n.Night, Viewer: n.PlayerOf(person), Games: make([]*table.Table, len(n.Tables))}
		own := snapshot.OwnEntry()
		for number := range snapshot.Games {
			if person == "" || own != nil && own.Table == number {
				snapshot.Games[number], err = s.Tables.Load(tx, n.TableID(number))
				if err != nil {
					return err
				}
			}
		}
		snapshot.Public, err = newest(tx, playdb.NightSubject(id))
		if err == nil && snapshot.Viewer != Nobody {
			snapshot.Own, err = newest(tx, playdb.PlayerSubject(id, snapshot.Viewer))
		}
		return err
	})
	return snapshot, err
}

// OwnEntry is the viewer's part in the stage, or nil.
func (s Snapshot) OwnEntry() *Entry {
	if s.Viewer == Nobody {
		return nil
	}
	return s.Players[s.Viewer].Entry(s.Stage)
}

func newest(tx playdb.Tx, subject repaint.Subject) (store.Message, error) {
	messages, err := tx.Messages(subject)
	if len(messages) == 0 {
		return store.Message{}, err
	}
	return messages[len(messages)-1], err
}

// Lock reads a night in a writing transaction, which locks it.
func Lock(tx playdb.Tx, id string) (*Night, error) {
	n, err := load(tx, id)
	return n.Night, err
}

// JoinedIn returns the id of a night that goes on in a channel, and that a person has joined.
func (s *Service) JoinedIn(ctx context.Context, channel, person string) (string, error) {
	return store.Get(ctx, s.Tables.Store, func(tx playdb.Tx) (string, error) { return tx.NightOf(channel, person) })
}
