package store

import (
	"context"
	"database/sql"
)

// pooled is a transaction on any of the pool's connections.
type pooled struct {
	*sql.Tx
	ctx        context.Context
	store      *Store
	unprepared []string
}

func (s *Store) transact(ctx context.Context, options *sql.TxOptions, work func(*Tx) error) error {
	if !s.postgres() {
		// SQLite's waits are bounded anyway, and a context costs a goroutine for each statement.
		ctx = context.WithoutCancel(ctx)
	}
	inner, err := s.db.BeginTx(ctx, options)
	if err != nil {
		return classify(err)
	}
	p := &pooled{Tx: inner, ctx: ctx, store: s}
	defer p.finish()
	if err := work(&Tx{ctx: ctx, inner: inner, prepared: p.prepared, store: s, readOnly: options.ReadOnly}); err != nil {
		return err
	}
	return classify(inner.Commit())
}

// finish rolls back unless committed. It prepares new statements only then,
// since waiting for a second connection while holding one could deadlock.
func (p *pooled) finish() {
	_ = p.Rollback()
	for _, query := range p.unprepared {
		if statement, err := p.store.db.PrepareContext(p.ctx, query); err == nil {
			if _, duplicate := p.store.statements.LoadOrStore(query, statement); duplicate {
				_ = statement.Close()
			}
		}
	}
}

func (p *pooled) prepared(query string) *sql.Stmt {
	if statement, known := p.store.statements.Load(query); known {
		return p.StmtContext(p.ctx, statement.(*sql.Stmt))
	}
	if !p.store.postgres() {
		p.unprepared = append(p.unprepared, query)
	}
	return nil
}
