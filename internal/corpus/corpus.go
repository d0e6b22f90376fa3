// Package corpus finds and unpacks the files that a model is trained on.
package corpus

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/mikelolasagasti/xz"

	"kindi/internal/textfile"
)

// Files returns path if it is a file, and otherwise the files below it in
// lexical order, leaving out those that are hidden.
func Files(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	root := path + string(filepath.Separator) // follows a link to a folder
	err = filepath.WalkDir(root, func(file string, entry fs.DirEntry, err error) error {
		switch hidden := err == nil && file != root && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden:
			return nil
		}
		info, err := os.Stat(file)
		if err == nil && info.Mode().IsRegular() {
			files = append(files, file)
		}
		return err
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no files", path)
	}
	return files, err
}

// A Reader gives the text of a file, unpacked if its name ends in .xz or .gz.
// The file is open only from the first read to the last, so there may be any number of readers.
type Reader struct {
	Name     string
	Encoding string
	Open     func(name string) (io.ReadCloser, error)

	file io.ReadCloser
	text io.Reader
	err  error
}

func (r *Reader) Read(p []byte) (n int, err error) {
	if r.text == nil && r.err == nil {
		r.err = r.start()
	}
	if r.err == nil {
		n, r.err = r.text.Read(p)
	}
	if r.err != nil && r.file != nil {
		r.file.Close()
		r.file, r.text = nil, nil // an unpacker holds megabytes
	}
	return n, r.err
}

func (r *Reader) start() error {
	file, err := r.Open(r.Name)
	if err != nil {
		return err
	}
	r.file = file
	unpacked, err := unpack(file, r.Name)
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	} else if err != nil {
		return err
	}
	r.text, err = textfile.NewReader(unpacked, r.Encoding)
	return err
}

func unpack(file io.Reader, name string) (io.Reader, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".xz":
		return xz.NewReader(file, 0)
	case ".gz":
		return gzip.NewReader(file)
	}
	return file, nil
}
