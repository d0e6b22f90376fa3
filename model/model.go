// Package model trains, stores and opens language models. The built-in ones
// are in the package builtin.
package model

import (
	"fmt"
	"io"
	"os"

	"kindi/internal/atomicfile"
	"kindi/internal/lm"
)

// A Model describes one language. It is safe for concurrent use.
type Model lm.Model

func (m *Model) core() *lm.Model { return (*lm.Model)(m) }

// Language returns the language's code, such as "en".
func (m *Model) Language() string { return m.core().Info().Language }

// Name returns the language's name, such as "English".
func (m *Model) Name() string { return m.core().Info().Name }

// Alphabet returns the language's letters, in order and in lower case.
func (m *Model) Alphabet() string { return m.core().Info().Alphabet }

// Size returns the bytes in the model's file.
func (m *Model) Size() int { return len(m.core().File()) }

// Load checks the contents of a model file and uses them in place, so they
// must not change afterwards.
func Load(file []byte) (*Model, error) {
	m, err := lm.Load(file)
	return (*Model)(m), err
}

// Open reads and checks a model file.
func Open(path string) (*Model, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > lm.MaxFileSize {
		return nil, fmt.Errorf("%s: not a Kindi model file", path)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Save writes the model's file. If it fails, a file already there stays whole.
func (m *Model) Save(path string) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(m.core().File())
		return err
	})
}
