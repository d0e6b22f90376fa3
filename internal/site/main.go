// Command site writes the page as static files, with the solver as WebAssembly.
// scripts/build-site runs it from the root of the repository; docs/web.md describes the site.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
)

// contentPolicy is the server's, as far as a meta element can give it, with room for the workers.
const contentPolicy = "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; img-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// A manifest tells the workers what the site holds.
type manifest struct {
	Page      []string   `json:"page"`
	Solver    []string   `json:"solver"`   // with the small model of the first language
	Sketches  []string   `json:"sketches"` // those of the others, end to end
	Languages []language `json:"languages"`
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: scripts/build-site DIR")
	}
	if err := build(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func build(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty: name a new directory", dir)
	}
	if err := os.MkdirAll(filepath.Join(dir, dataDir), 0o777); err != nil {
		return err
	}
	var m manifest
	var err error
	if m.Page, err = writePage(dir); err != nil {
		return err
	}
	if m.Solver, err = writeSolver(dir); err != nil {
		return err
	}
	if m.Languages, m.Sketches, err = writeLanguages(dir); err != nil {
		return err
	}
	text, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "manifest.json"), text, 0o666)
}

// writePage copies the server's page, with the site's own scripts in place of any of the same name.
func writePage(dir string) (names []string, err error) {
	files := map[string][]byte{}
	glue, err := glueFile()
	if err != nil {
		return nil, err
	}
	page, _ := filepath.Glob("internal/web/page/*") // the patterns are well formed
	static, _ := filepath.Glob("internal/site/static/*")
	for _, path := range append(append(page, static...), glue, "LICENSE", "NOTICE", "THIRD_PARTY_NOTICES") {
		if files[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	const title = "<title>"
	if !bytes.Contains(files["index.html"], []byte(title)) {
		return nil, errors.New("index.html has no title to put the content policy before")
	}
	policy := `<meta http-equiv="Content-Security-Policy" content="` + contentPolicy + `">` + "\n  " + title
	files["index.html"] = bytes.Replace(files["index.html"], []byte(title), []byte(policy), 1)
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return nil, err
		}
	}
	return fs.Glob(os.DirFS(dir), "*.*")
}
