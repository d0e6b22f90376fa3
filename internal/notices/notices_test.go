package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func workOf(t *testing.T, name string, files map[string]string, packages ...string) work {
	t.Helper()
	tree := fstest.MapFS{}
	for file, text := range files {
		tree[file] = &fstest.MapFile{Data: []byte(text)}
	}
	w := work{name, t.TempDir(), packages}
	if err := os.CopyFS(w.root, tree); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestLicencesOfLinkedFoldersAreQuotedOnce(t *testing.T) {
	text, err := notices([]work{
		workOf(t, "one v1", map[string]string{"LICENSE": "shared terms", "a/COPYING": "inner terms", "a/b/b.go": "", "c/LICENSE": "idle terms"}, "a/b"),
		workOf(t, "two v2", map[string]string{"LICENSE.md": "shared terms\r\n"}, "."),
	})
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]int{"one v1: LICENSE\ntwo v2: LICENSE.md\n": 1, "shared terms": 1, "inner terms": 1, "idle terms": 0} {
		if got := strings.Count(text, part); got != want {
			t.Errorf("%q occurs %d times, want %d, in\n%s", part, got, want, text)
		}
	}
}

func TestWorkWithoutALicenceIsRefused(t *testing.T) {
	_, err := notices([]work{workOf(t, "bare v1", map[string]string{"bare.go": ""}, ".")})
	if err == nil || !strings.Contains(err.Error(), "bare v1") {
		t.Errorf("got %v", err)
	}
}
