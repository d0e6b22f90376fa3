package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"kindi/internal/textfile"
)

type licence struct{ file, text string }

var licenceName = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE|PATENTS)`)

// elsewhere has, by module, the licences that lie in no folder of linked code.
var elsewhere = map[string]struct{ file, encoding string }{
	"github.com/golang/freetype": {"licenses/ftl.txt", "latin1"},
	"golang.org/x/image":         {"font/gofont/ttfs/README", "utf-8"},
}

// licences reads those in each linked folder, and in the folders above it.
func (w work) licences() (found []licence, err error) {
	files, encodings := os.DirFS(w.root), map[string]string{}
	for _, folder := range w.folders() {
		entries, err := fs.ReadDir(files, folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", w.name, err)
		}
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				encodings[path.Join(folder, entry.Name())] = "utf-8"
			}
		}
	}
	if len(encodings) == 0 {
		return nil, fmt.Errorf("%s has no licence file", w.name)
	}
	module, _, _ := strings.Cut(w.name, " ")
	if other, ok := elsewhere[module]; ok {
		encodings[other.file] = other.encoding
	}
	for _, file := range slices.Sorted(maps.Keys(encodings)) {
		text, err := readText(files, file, encodings[file])
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", w.name, file, err)
		}
		found = append(found, licence{file, text})
	}
	return found, nil
}

func (w work) folders() []string {
	folders := []string{"."}
	for _, folder := range w.packages {
		for ; !slices.Contains(folders, folder); folder = path.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

func readText(files fs.FS, name, encoding string) (string, error) {
	const longestLicence = 1 << 20 // the GPL has 35 kB
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := textfile.ReadAll(file, encoding, longestLicence)
	return strings.Trim(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), err
}
