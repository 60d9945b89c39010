package table

import (
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

const paintTimeout = 20 * time.Second

// post answers with a copy of the board, and keeps it current once it has landed.
func (s *Service) post(t *table, copyNumber int) chat.Reply {
	given := s.Now()
	return chat.Reply{Message: s.board(t, copyNumber), After: func(ctx context.Context, landed chat.Address) {
		if landed == "" {
			s.Repaint(ctx, t.row.ID)
			return
		}
		s.painting(ctx, t.row.ID, func(ctx context.Context) error {
			return s.adopt(ctx, t.row, store.Board{Copy: copyNumber, Token: string(landed), At: given})
		})
	}}
}

func (s *Service) repaintAfter(id string) func(context.Context, chat.Address) {
	return func(ctx context.Context, _ chat.Address) { s.Repaint(ctx, id) }
}

// Repaint shows a table's newest state on its board, if a live token reaches it.
func (s *Service) Repaint(ctx context.Context, id string) {
	s.painting(ctx, id, func(ctx context.Context) error {
		var board store.Board
		err := s.Store.Read(ctx, func(tx *store.Tx) (err error) {
			_, board, err = tx.Progress(id)
			return err
		})
		if err != nil || !s.isLive(board) {
			return err
		}
		return s.paint(ctx, id, board)
	})
}

// painting logs what fails, since the game goes on and Lagging or the next press brings a repaint.
func (s *Service) painting(ctx context.Context, id string, work func(context.Context) error) {
	ctx, cancel := context.WithTimeout(ctx, paintTimeout)
	defer cancel()
	if err := work(ctx); err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, chat.ErrGone) {
		s.Log.Warn("a board was not repainted", "table", id, "error", err)
	}
}

func (s *Service) isLive(board store.Board) bool {
	return board.Token != "" && s.Now().Sub(board.At) < store.TokenLife
}

// adopt stores a token only after its answer has landed, since it can edit nothing before.
func (s *Service) adopt(ctx context.Context, shown store.Table, mine store.Board) error {
	var version int
	var previous store.Board
	var renewed bool
	err := s.Store.Write(ctx, func(tx *store.Tx) (err error) {
		if renewed, err = tx.RenewBoard(shown.ID, mine, shown.Version); renewed || err != nil {
			return err
		}
		if version, previous, err = tx.Progress(shown.ID); err != nil {
			return err
		}
		return tx.OfferBoard(shown.ID, mine, shown.Version)
	})
	if err != nil || renewed {
		return err
	}
	if version != shown.Version || previous.Copy > mine.Copy {
		err = s.paint(ctx, shown.ID, mine)
	}
	if err == nil && previous.Copy < mine.Copy && s.isLive(previous) {
		err = s.Editor.Edit(ctx, chat.Address(previous.Token), s.signpost(shown, previous.Copy))
	}
	return err
}

// paint edits a board until it has shown the table's newest version. Edits land
// in any order, but whoever lands last looks again afterwards, and mends it.
func (s *Service) paint(ctx context.Context, id string, board store.Board) error {
	for current := false; !current; {
		var t *table
		err := s.Store.Read(ctx, func(tx *store.Tx) (err error) {
			t, err = s.load(tx, id)
			return err
		})
		if err != nil {
			return err
		}
		if t.row.Board.Copy > board.Copy {
			return s.Editor.Edit(ctx, chat.Address(board.Token), s.signpost(t.row, board.Copy))
		}
		err = s.Editor.Edit(ctx, chat.Address(board.Token), s.board(t, board.Copy))
		if errors.Is(err, chat.ErrGone) {
			return s.Store.Write(ctx, func(tx *store.Tx) error { return tx.DropBoard(id, board.Token) })
		} else if err != nil {
			return err
		}
		err = s.Store.Write(ctx, func(tx *store.Tx) error {
			version, newest, err := tx.Progress(id)
			if current = version == t.row.Version && newest.Copy == board.Copy; err != nil {
				return err
			}
			return tx.Painted(id, board.Copy, t.row.Version)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
