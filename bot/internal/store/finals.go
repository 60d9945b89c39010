package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"strconv"
)

// finalsMigration is the number of the one migration in Go, since each engine's SQL has its own JSON.
const finalsMigration = 17

// foldFinals makes a night's final one more of its games. Where the final has ranked its players, they keep that rank.
// Like every migration, it never changes once it has been released.
func foldFinals(ctx context.Context, tx *sql.Tx) error {
	nights, err := nightsWithFinals(ctx, tx)
	for id, state := range nights {
		folded, unreadable := withoutFinal([]byte(state))
		if err == nil && unreadable == nil { // a damaged night is set aside when it is loaded
			_, err = tx.ExecContext(ctx, `UPDATE nights SET state = $2 WHERE id = $1`, id, string(folded))
		}
	}
	return err
}

func nightsWithFinals(ctx context.Context, tx *sql.Tx) (map[string]string, error) {
	rows, err := tx.QueryContext(ctx, `SELECT id, state FROM nights WHERE state LIKE '%"final":%'`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	states := map[string]string{}
	for rows.Next() {
		var id, state string
		if err := rows.Scan(&id, &state); err != nil {
			return nil, err
		}
		states[id] = state
	}
	return states, rows.Err()
}

func withoutFinal(state []byte) ([]byte, error) {
	var old struct {
		Phase     string
		HasFinal  bool `json:"has_final"`
		Programme struct {
			Games []string
			Final string
		}
		Players []struct {
			Entries []struct {
				Stage, Place int
				Quit         bool
			}
		}
	}
	var whole map[string]json.RawMessage
	var players []map[string]json.RawMessage
	err := cmp.Or(json.Unmarshal(state, &old), json.Unmarshal(state, &whole))
	if err := cmp.Or(err, json.Unmarshal(whole["players"], &players)); err != nil {
		return nil, err
	}
	games := old.Programme.Games
	if old.HasFinal {
		games = append(games, old.Programme.Final)
	}
	for i, player := range old.Players {
		for _, entry := range player.Entries {
			if old.Phase == "finished" && entry.Stage > len(old.Programme.Games) && !entry.Quit {
				players[i]["rank"] = json.RawMessage(strconv.Itoa(entry.Place))
			}
		}
	}
	delete(whole, "has_final")
	whole["programme"], _ = json.Marshal(map[string][]string{"games": games})
	whole["players"], _ = json.Marshal(players)
	return json.Marshal(whole)
}
