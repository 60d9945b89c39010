package store

import "time"

// Board is the message that shows a table.
type Board struct {
	Copy  int // rises each time the board is posted anew
	Token string
	At    time.Time // when the token was given
}

// OfferBoard notes that a board shows a version, and keeps its token, unless
// the table has a token for a later copy, or a newer one.
func (t *Tx) OfferBoard(id string, board Board, shows int) error {
	return t.exec(`UPDATE game_tables SET board_copy = $2, board_at = $3, board_token = $4, board_shows = $5
		WHERE id = $1 AND (board_copy < $2 OR board_copy = $2 AND board_at <= $3)`, id, board.Copy, board.At.UnixMilli(), board.Token, shows)
}

// RenewBoard is OfferBoard for the usual case, in which the board is still the same copy and
// shows the table's version. It reports false, and changes nothing, in any other.
func (t *Tx) RenewBoard(id string, board Board, shows int) (bool, error) {
	changed, err := t.change(`UPDATE game_tables SET board_at = $3, board_token = $4, board_shows = $5
		WHERE id = $1 AND board_copy = $2 AND board_at <= $3 AND version = $5`, id, board.Copy, board.At.UnixMilli(), board.Token, shows)
	return changed == 1, err
}

// Painted notes that an edit has made a copy of the board show a version.
func (t *Tx) Painted(id string, copyNumber, shows int) error {
	return t.exec(`UPDATE game_tables SET board_shows = $3 WHERE id = $1 AND board_copy = $2`, id, copyNumber, shows)
}

// LaggingBoards lists the tables with a token whose boards have not shown a change made before the given time.
func (t *Tx) LaggingBoards(before time.Time, limit int) ([]string, error) {
	return all(t, itself[string], `SELECT id FROM game_tables WHERE board_token IS NOT NULL AND board_at > $1
		AND board_shows < version AND changed_at < $2 LIMIT $3`, before.Add(-TokenLife).UnixMilli(), before.UnixMilli(), limit)
}

// DropBoard forgets a token that no longer works.
func (t *Tx) DropBoard(id, token string) error {
	return t.exec(`UPDATE game_tables SET board_token = NULL WHERE id = $1 AND board_token = $2`, id, token)
}

// Progress returns a table's version and its board, without the cost of loading it. It locks as Table does.
func (t *Tx) Progress(id string) (version int, board Board, err error) {
	var at int64
	err = t.one(t.locking(`SELECT version, board_copy, board_at, COALESCE(board_token, '') FROM game_tables WHERE id = $1`), []any{id},
		&version, &board.Copy, &at, &board.Token)
	board.At = time.UnixMilli(at)
	return version, board, err
}
