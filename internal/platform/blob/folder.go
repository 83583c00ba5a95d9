package blob

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// A Folder is a Store on a local or mounted disk. It is made on first use.
type Folder string

// Put implements Store.
func (f Folder) Put(_ context.Context, key string, content io.Reader) (int64, error) {
	path, err := f.pathOf(key)
	if err != nil {
		return 0, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return 0, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(file, content)
	if err == nil {
		err = errors.Join(file.Sync(), syncFolder(filepath.Dir(path)))
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return 0, errors.Join(err, os.Remove(path))
	}
	return size, nil
}

// Open implements Store.
func (f Folder) Open(_ context.Context, key string) (Reader, error) {
	path, err := f.pathOf(key)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Delete implements Store.
func (f Folder) Delete(_ context.Context, key string) error {
	path, err := f.pathOf(key)
	if err == nil {
		err = os.Remove(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (f Folder) pathOf(key string) (string, error) {
	local, err := filepath.Localize(key)
	return filepath.Join(string(f), local), err
}

// syncFolder makes a new file's name outlast a power cut. Windows has no such call.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
