package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// Open opens the SQLite database in a data folder, creating or migrating it as
// needed. It fails if another process has the folder open.
func Open(ctx context.Context, folder string) (*Store, error) {
	if err := makePrivateFolder(folder); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "sociogram.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is in use by another process; stop that one, or give another --data", folder)
	}
	s := &Store{spool: filepath.Join(folder, "sociogram.spool"), unlock: lock.Unlock}
	if s.writer, s.reader, err = connect(filepath.Join(folder, "sociogram.db")); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	if err := s.prepare(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("opening the database in %s: %w", folder, err), s.Close())
	}
	return s, nil
}

// makePrivateFolder leaves the mode of a folder that already holds files as its owner set it.
func makePrivateFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	if err != nil || len(entries) > 0 {
		return err
	}
	// A mounted volume may belong to someone else; the database's own mode still guards it.
	if err := os.Chmod(folder, 0o700); !errors.Is(err, os.ErrPermission) {
		return err
	}
	return nil
}

func connect(path string) (writer, reader *sql.DB, err error) {
	// SQLite would make the file readable by all. Its journal copies this mode.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, nil, err
	}
	if err := file.Close(); err != nil {
		return nil, nil, err
	}
	address := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(30000)"
	writer, err = sql.Open("sqlite", address+"&_pragma=foreign_keys(ON)&_pragma=synchronous(NORMAL)&_pragma=journal_size_limit(16777216)&_txlock=immediate")
	if err != nil {
		return nil, nil, err
	}
	writer.SetMaxOpenConns(1)
	if reader, err = sql.Open("sqlite", address+"&_pragma=query_only(ON)"); err != nil {
		return nil, nil, errors.Join(err, writer.Close())
	}
	const readers = 8
	reader.SetMaxOpenConns(readers)
	reader.SetMaxIdleConns(readers)
	return writer, reader, nil
}

func (s *Store) prepare(ctx context.Context) error {
	// These stay with the file. The first two take only on a new one, and only in this order.
	if _, err := s.writer.ExecContext(ctx, `PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	if err := s.migrate(ctx); err != nil {
		return err
	}
	return errors.Join(s.sweep(ctx), os.RemoveAll(s.spool), os.Mkdir(s.spool, 0o700))
}

// durability is what a commit must survive.
type durability bool

const (
	// processCrash is enough for work that can be done again.
	processCrash durability = false
	// powerCut costs a flush of the disk, and is for what users gave or took away.
	powerCut durability = true
)

// write runs a transaction.
func (s *Store) write(ctx context.Context, survive durability, do func(tx *sql.Tx) error) (err error) {
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// Once begun it ends by itself: an interrupted commit would leave its outcome unknown.
	ctx = context.WithoutCancel(ctx)
	if survive == powerCut {
		if _, err := conn.ExecContext(ctx, `PRAGMA synchronous = FULL`); err != nil {
			return err
		}
		defer conn.ExecContext(ctx, `PRAGMA synchronous = NORMAL`) //nolint:errcheck // staying on FULL is only slower
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// shrink gives the file's free pages back to the disk, in steps short enough for other writers to get in between.
func (s *Store) shrink(ctx context.Context) error {
	for {
		var free int
		if err := s.writer.QueryRowContext(ctx, `PRAGMA freelist_count`).Scan(&free); err != nil {
			return err
		}
		if free == 0 {
			_, err := s.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
			return err
		}
		// The pragma frees one page for each row that is read from it.
		if _, err := queryAll(ctx, s.writer, func(scanner) (none struct{}, _ error) { return none, nil }, `PRAGMA incremental_vacuum(512)`); err != nil {
			return err
		}
	}
}
