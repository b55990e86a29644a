// Package store keeps networks, jobs and results in a database.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// writer has one connection, as SQLite allows one writer: never use it while holding a transaction.
	writer *sql.DB
	reader *sql.DB
	spool  string
	unlock func() error
}

// DB returns the database, for the queue that shares it.
func (s *Store) DB() *sql.DB { return s.writer }

// SpoolDir returns a private folder for temporary files, which is emptied at each start.
func (s *Store) SpoolDir() string { return s.spool }

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	var count int
	return s.reader.QueryRowContext(ctx, `SELECT count(*) FROM milestones`).Scan(&count)
}

// Close closes the database and frees the data folder.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close(), s.unlock()) }

// Once calls do unless a call under that name has succeeded before in this database.
func (s *Store) Once(ctx context.Context, name string, do func() error) error {
	var done bool
	if err := s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM milestones WHERE name = $1)`, name).Scan(&done); err != nil || done {
		return err
	}
	if err := do(); err != nil {
		return err
	}
	_, err := s.writer.ExecContext(ctx, `INSERT INTO milestones (name) VALUES ($1)`, name)
	return err
}

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, files)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, newest, err := provider.GetVersions(ctx)
	if err == nil && current > newest {
		return fmt.Errorf("the data is in version %d, and this Sociogram reads up to %d; run a newer one", current, newest)
	}
	return err
}
