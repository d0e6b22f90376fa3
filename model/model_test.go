package model_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"kindi/model"
)

func TestFirstFormatStillSolves(t *testing.T) {
	m := must(model.Open(firstFormat))
	if m.Language() != "en" || m.Name() != "Austen" {
		t.Errorf("the model is %s (%s)", m.Name(), m.Language())
	}
	checkSolves(t, m, invitation)
}

func TestSaveReplacesAFileWithTheSameBytes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saved.model")
	if err := errors.Join(os.WriteFile(path, []byte("older"), 0o644), must(model.Open(firstFormat)).Save(path)); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(must(os.ReadFile(path)), must(os.ReadFile(firstFormat))) {
		t.Error("the saved file differs")
	}
}

func TestOpenNamesTheFileThatIsNoModel(t *testing.T) {
	empty := filepath.Join(t.TempDir(), "empty")
	if err := os.WriteFile(empty, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"testdata/persuasion.txt", "testdata", empty} {
		_, err := model.Open(path)
		wantError(t, err, path+": not a Kindi model file")
	}
	if _, err := model.Open("testdata/missing.model"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestTruncatedFileIsRefused(t *testing.T) {
	file := must(os.ReadFile(firstFormat))
	for length := len("KINDI-LM"); length < len(file); length += 1 + length/50 {
		_, err := model.Load(file[:length])
		wantError(t, err, "truncated")
	}
	_, err := model.Load(file[:len(file)-1])
	wantError(t, err, "truncated")
}

func TestAnyChangedBitIsNoticed(t *testing.T) {
	file := must(os.ReadFile(firstFormat))
	for at := 0; at < len(file); at += 1 + at/300 {
		file[at] ^= 1 << (at % 8)
		if _, err := model.Load(file); err == nil {
			t.Errorf("a change to byte %d passes", at)
		}
		file[at] ^= 1 << (at % 8)
	}
	_, err := model.Load(append(slices.Clone(file), 0))
	wantError(t, err, "checksum")
}

func TestLaterFormatIsNamed(t *testing.T) {
	file := must(os.ReadFile(firstFormat))
	file[len("KINDI-LM")] = 9
	_, err := model.Load(file)
	wantError(t, err, "format version 9")
}
