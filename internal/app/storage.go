package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/deskmate/deskmate/internal/platform/db"
	"github.com/deskmate/deskmate/internal/platform/secret"
)

// The files in a data folder.
const (
	databaseFile = "deskmate.db"
	keyFile      = "secret.key"
	lockFile     = "lock"
	filesFolder  = "files"
	cacheFolder  = "cache"
)

// storage is all that a server keeps.
type storage struct {
	db      *db.DB
	secrets *secret.Box
	lock    *flock.Flock
}

func openStorage(ctx context.Context, config Config) (*storage, error) {
	s := &storage{lock: flock.New(filepath.Join(config.DataDir, lockFile))}
	if err := s.open(ctx, config); err != nil {
		return nil, errors.Join(err, s.lock.Close())
	}
	return s, nil
}

func (s *storage) open(ctx context.Context, config Config) (err error) {
	// A node that has its database and key elsewhere needs no folder until the first upload.
	if config.DatabaseURL == "" || config.SecretKey == "" {
		if err := os.MkdirAll(config.DataDir, 0o700); err != nil {
			return fmt.Errorf("cannot make the data folder: %w", err)
		}
	}
	if config.DatabaseURL == "" {
		if err := s.takeFolder(config.DataDir); err != nil {
			return err
		}
	}
	if s.secrets, err = openSecrets(config); err != nil {
		return err
	}
	if config.DatabaseURL != "" {
		s.db, err = db.OpenPostgres(ctx, config.DatabaseURL)
	} else {
		s.db, err = db.OpenSQLite(ctx, filepath.Join(config.DataDir, databaseFile))
	}
	return err
}

// takeFolder holds a lock that the system drops when the process dies.
func (s *storage) takeFolder(folder string) error {
	taken, err := s.lock.TryLock()
	if err == nil && !taken {
		return fmt.Errorf("another Deskmate server is already using the data folder %s; stop it, or choose another with --data", folder)
	}
	return err
}

func openSecrets(config Config) (*secret.Box, error) {
	key, source := config.SecretKey, "DESKMATE_SECRET_KEY"
	var err error
	if key == "" {
		source = filepath.Join(config.DataDir, keyFile)
		if key, err = secret.KeyFromFile(source); err != nil {
			return nil, err
		}
	}
	box, err := secret.NewBox(key)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return box, nil
}

func (s *storage) close() error { return errors.Join(s.db.Close(), s.lock.Close()) }
