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
	return naming(path, write(path, false, fill))
}

// WriteSecret is Write for a file that only its owner may read, whatever the
// mode of the file that it replaces. If mustBeNew is set it replaces none, not
// even one that another process has only just made.
func WriteSecret(path string, mustBeNew bool, fill func(io.Writer) error) error {
	if mustBeNew {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, secretMode)
		if err != nil {
			return naming(path, err)
		}
		f.Close()
	}
	err := write(path, true, fill)
	if err != nil && mustBeNew {
		os.Remove(path)
	}
	return naming(path, err)
}

// Check finds the faults that would stop Write before it wrote anything, such
// as a missing folder, so that a caller can learn of them before long work.
func Check(path string) error { return naming(path, check(path)) }

const (
	usualMode  = 0o666 // less the umask
	secretMode = 0o600
)

// naming makes an error speak of path, and not of the temporary file.
func naming(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok && cause == err {
		return fmt.Errorf("cannot write %s: %w", path, cause.Err)
	}
	return err
}

// resolve follows links to the file that is there, if there is one. Like cp, it refuses a link to
// nothing: a rename would lose the link, and its target may be on a disk that is not mounted.
func resolve(path string) (target string, old fs.FileInfo, err error) {
	old, err = os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if missing, err := os.Readlink(path); err == nil {
			return "", nil, fmt.Errorf("cannot write %s: it is a link to %s, which does not exist", path, missing)
		}
		return path, nil, nil
	case err != nil:
		return "", nil, err
	case old.IsDir():
		return "", nil, fmt.Errorf("cannot write %s: it is a folder", path)
	case !old.Mode().IsRegular():
		return path, old, nil
	}
	target, err = filepath.EvalSymlinks(path)
	return target, old, err
}

func check(path string) error {
	target, old, err := resolve(path)
	if err != nil || old != nil && !old.Mode().IsRegular() {
		return err
	}
	f, err := createBeside(target, secretMode)
	if err != nil {
		return err
	}
	f.Close()
	return os.Remove(f.Name())
}

func write(path string, secret bool, fill func(io.Writer) error) error {
	target, old, err := resolve(path)
	switch {
	case err != nil:
		return err
	case old != nil && !old.Mode().IsRegular():
		return writeInPlace(path, fill)
	case secret:
		return replace(target, secretMode, true, fill)
	case old != nil:
		return replace(target, old.Mode().Perm(), true, fill)
	}
	return replace(target, usualMode, false, fill)
}

func writeInPlace(path string, fill func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	return buffered(f, fill)
}

// createBeside makes a temporary file, since a rename is atomic only within one file system.
func createBeside(path string, mode fs.FileMode) (*os.File, error) {
	folder, _ := filepath.Split(path) // Dir would take "link/.." for "."
	return os.OpenFile(folder+".kindi-"+rand.Text()+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

func replace(path string, mode fs.FileMode, ignoreUmask bool, fill func(io.Writer) error) error {
	f, err := createBeside(path, mode)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	defer f.Close()
	if ignoreUmask {
		_ = f.Chmod(mode) // some file systems have no permissions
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
	return os.Rename(f.Name(), path)
}

func buffered(f *os.File, fill func(io.Writer) error) error {
	w := bufio.NewWriter(f)
	if err := fill(w); err != nil {
		return err
	}
	return w.Flush()
}
