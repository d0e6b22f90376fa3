// Package atomicfile replaces a file all at once, or not at all.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives the file at path whatever fill writes, through a buffer. If fill
// or the disk fails, an existing file stays whole. A device or a pipe, which
// cannot be replaced, is written in place.
func Write(path string, fill func(io.Writer) error) error {
	err := write(path, fill)
	if cause, ok := errors.AsType[*fs.PathError](err); ok && cause == err {
		return fmt.Errorf("cannot write %s: %w", path, cause.Err) // and not the temporary name
	}
	return err
}

func write(path string, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(path, nil, fill)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return writeInPlace(path, fill)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return replace(target, old, fill)
}

func writeInPlace(path string, fill func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	return buffered(f, fill)
}

// replace writes beside path, since a rename is atomic only within one file system.
func replace(path string, old fs.FileInfo, fill func(io.Writer) error) error {
	name := filepath.Join(filepath.Dir(path), ".kindi-"+rand.Text()+".tmp")
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	defer f.Close()
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err := buffered(f, fill); err != nil {
		return err
	}
	if err := f.Sync(); err != nil {
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return os.Rename(name, path)
}

func buffered(f *os.File, fill func(io.Writer) error) error {
	w := bufio.NewWriter(f)
	if err := fill(w); err != nil {
		return err
	}
	return w.Flush()
}
