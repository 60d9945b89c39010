package league

import (
	"context"
	"errors"
	"maps"
	"sync"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store"
)

// mostUnsaved bounds the memory of a flood. A name that is passed over is seen again at the person's next request.
const mostUnsaved = 2_000

// Names keeps the names on the leaderboards up to date, without a request having to wait for the database.
// It only ever changes a name that is stored already. The zero Names is ready.
type Names struct {
	mu      sync.Mutex
	unsaved map[member]string
}

type member struct{ group, person string }

// See notes the names in a request.
func (n *Names) See(r *chat.Request) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.unsaved == nil {
		n.unsaved = map[member]string{}
	}
	for _, person := range [...]chat.Person{r.Named, r.Person} {
		if key := (member{r.Group, person.ID}); person.Name != "" && (len(n.unsaved) < mostUnsaved || n.unsaved[key] != "") {
			n.unsaved[key] = person.Name
		}
	}
}

func (n *Names) newest(group, person, stored string) string {
	n.mu.Lock()
	defer n.mu.Unlock()
	if name, seen := n.unsaved[member{group, person}]; seen {
		return name
	}
	return stored
}

// NameKeeper is a place where names are stored.
type NameKeeper struct {
	HasOtherName func(tx *store.Tx, group string, person store.Person) (bool, error)
	Rename       func(tx *store.Tx, group string, person store.Person) error
}

// Save stores those of the names that have changed. Most have not, which a read finds out.
func (n *Names) Save(ctx context.Context, db groupdb.DB, elsewhere NameKeeper) error {
	n.mu.Lock()
	seen := maps.Clone(n.unsaved)
	n.mu.Unlock()
	if len(seen) == 0 {
		return nil
	}
	var changed []member
	err := db.Read(ctx, func(tx groupdb.Tx) error {
		for key, name := range seen {
			person := store.Person{UserID: key.person, Name: name}
			differs, err := tx.HasOtherName(key.group, person)
			if err == nil && !differs {
				differs, err = elsewhere.HasOtherName(tx.Tx, key.group, person)
			}
			if err != nil {
				return err
			} else if differs {
				changed = append(changed, key)
			}
		}
		return nil
	})
	for _, key := range changed {
		err = errors.Join(err, db.Write(ctx, func(tx groupdb.Tx) error {
			person := store.Person{UserID: key.person, Name: seen[key]}
			return errors.Join(tx.Rename(key.group, person), elsewhere.Rename(tx.Tx, key.group, person))
		}))
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	maps.DeleteFunc(n.unsaved, func(key member, name string) bool { return err == nil && seen[key] == name })
	return err
}
