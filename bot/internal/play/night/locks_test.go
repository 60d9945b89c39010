package night_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/store"
)

// Otherwise it deadlocks with a move that ends a game at the other table.
func TestForgetLocksOtherTablesBeforeItEndsANightsGame(t *testing.T) {
	t.Parallel()
	if os.Getenv("STARSHOT_TEST_POSTGRES") == "" {
		t.Skip("SQLite has one lock")
	}
	r := bottest.NewRoom(t)
	r.StartNight("ann", "bo")
	r.Seat("dart", "ann", "bo")
	other, err := r.App.Tables.Newest(t.Context(), r.Person("ann").ID, r.Group, "dart")
	if err != nil || strings.Contains(other, "/") {
		t.Fatalf("the newest table is %q: %v", other, err)
	}
	var taking error
	r.App.Tables.Listeners = append(r.App.Tables.Listeners,
		func(_ *store.Tx, result table.Result) (map[string]rules.RatingChange, error) {
			if result.Table != other {
				taking = r.App.Tables.Store.Write(t.Context(), func(tx playdb.Tx) error {
					_, err := tx.TableIfFree(other)
					return err
				})
			}
			return nil, nil
		})
	r.Command("ann", "forget")
	r.Press("ann", "Delete")
	if !errors.Is(taking, store.ErrNotFound) {
		t.Errorf("the other table was free while standings were locked: %v", taking)
	}
}
