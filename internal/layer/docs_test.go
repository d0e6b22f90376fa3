package layer

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kindi/cipher"
)

func TestDocsListWhatIsPeeled(t *testing.T) {
	doc, err := os.ReadFile("../../docs/layers.md")
	if err != nil {
		t.Fatal(err)
	}
	peeled := cipher.KindsWhere(func(k cipher.Kind) bool { return IsKind(k.Name) })
	for _, r := range routes() {
		for _, step := range r.steps {
			peeled = append(peeled, step.Kind())
		}
	}
	_, section, _ := strings.Cut(string(doc), "## What is peeled")
	section, _, _ = strings.Cut(section, "\n## ")
	var listed []string
	for _, row := range regexp.MustCompile(`(?m)^\|[^|]*\|([^|]*)\|`).FindAllStringSubmatch(section, -1) {
		for _, name := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(row[1], -1) {
			listed = append(listed, name[1])
		}
	}
	slices.Sort(listed)
	slices.Sort(peeled)
	if listed, peeled = slices.Compact(listed), slices.Compact(peeled); !slices.Equal(listed, peeled) {
		t.Errorf("docs/layers.md lists\n%q, and these are peeled:\n%q", listed, peeled)
	}
}
