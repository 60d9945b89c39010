package store

import (
	"cmp"
	"context"
	"runtime"
)

// batch is one SQLite transaction, shared by the writes that stood in line together.
// Most of a commit is the same locks and pages for all of them.
type batch struct {
	tx    Tx
	ended chan struct{}
	err   error // why it was not committed
}

// writeSQLite adds work to the open batch, and goes to the back of the line.
// The first of the batch to come round again commits it, so a lone write waits for nobody.
func (s *Store) writeSQLite(ctx context.Context, work func(*Tx) error) error {
	b, err := s.addToBatch(ctx, work)
	if b == nil {
		return err
	}
	runtime.Gosched() // lets requests that are ready to run get in line
	select {
	case <-b.ended:
	case s.turn <- struct{}{}:
		if s.batch == b {
			s.commitBatch()
		}
		<-s.turn
	}
	// Even a failure waits, since it may rest on what the others wrote.
	return cmp.Or(b.err, err)
}

// addToBatch returns no batch if there is nothing to wait for.
func (s *Store) addToBatch(ctx context.Context, work func(*Tx) error) (*batch, error) {
	release, err := take(ctx, s.turn)
	if err != nil {
		return nil, err
	}
	defer release()
	if b := s.batch; b != nil {
		return b, s.joinBatch(work)
	}
	err = s.beginBatch(work)
	return s.batch, err
}

func (s *Store) beginBatch(work func(*Tx) error) error {
	if err := s.writer.connect(s.db); err != nil {
		return err
	}
	b := &batch{
		tx:    Tx{ctx: context.Background(), inner: s.writer.conn, prepared: s.writer.prepared, store: s},
		ended: make(chan struct{}),
	}
	if err := b.tx.Exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	defer func() {
		if s.batch == nil { // after a failure or a panic
			b.rollBack()
		}
	}()
	if err := work(&b.tx); err != nil {
		return err
	}
	s.batch = b
	return nil
}

// joinBatch undoes only work's own changes if it fails or panics.
func (s *Store) joinBatch(work func(*Tx) error) (err error) {
	tx := &s.batch.tx
	if err := tx.Exec(`SAVEPOINT work`); err != nil {
		return err
	}
	isKept := false
	defer func() {
		var lost error
		if !isKept {
			lost = tx.Exec(`ROLLBACK TO work`)
		}
		// A full or failing disk makes SQLite roll back the whole transaction, savepoint and all.
		lost = cmp.Or(lost, tx.Exec(`RELEASE work`))
		if lost != nil && IsOutage(err) {
			s.endBatch(err)
		} else if lost != nil {
			s.endBatch(lost)
		}
	}()
	err = work(tx)
	isKept = err == nil
	return err
}

func (s *Store) commitBatch() { s.endBatch(s.batch.tx.Exec(`COMMIT`)) }

func (s *Store) endBatch(failure error) {
	b := s.batch
	b.err = failure
	s.batch = nil
	if failure != nil {
		b.rollBack()
	}
	close(b.ended)
}

// rollBack fails only if SQLite has rolled back already.
func (b *batch) rollBack() { _ = b.tx.Exec(`ROLLBACK`) }
