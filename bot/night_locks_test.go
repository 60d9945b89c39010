package bot

import (
	"errors"
	"os"
	"testing"

	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/store"
)

// Otherwise it deadlocks with a move that ends a game at the other table.
func TestForgetLocksOtherTablesBeforeItEndsANightsGame(t *testing.T) {
	if os.Getenv("STARSHOT_TEST_POSTGRES") == "" {
		t.Skip("SQLite has one lock")
	}
	r := newRoom(t)
	r.startNight("ann", "bo")
	r.seat("dart", "ann", "bo")
	other, err := r.app.Tables.Newest(t.Context(), r.person("ann").ID, r.group, "dart")
	if err != nil || table.NightOf(other) != "" {
		t.Fatalf("the newest table is %q: %v", other, err)
	}
	var taking error
	r.app.Tables.Listeners = append(r.app.Tables.Listeners, func(_ *store.Tx, result table.Result) (map[string]rules.RatingChange, error) {
		if result.Table != other {
			taking = r.app.Store.Write(t.Context(), func(tx *store.Tx) error {
				_, err := tx.TableIfFree(other)
				return err
			})
		}
		return nil, nil
	})
	r.command("ann", "forget")
	if r.press("ann", "Delete"); !errors.Is(taking, store.ErrNotFound) {
		t.Errorf("the other table was free while standings were locked: %v", taking)
	}
}
