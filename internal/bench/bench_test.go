package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"kindi/cipher"
	"kindi/internal/textfile"
	"kindi/lab"
)

// testConfig has the lab's own Austen for its books.
func testConfig(t *testing.T) *config {
	t.Helper()
	text, err := lab.Passage(lab.Austen(), 200*kB, 1)
	if err != nil {
		t.Fatal(err)
	}
	c := &config{books: t.TempDir(), seed: 1, cores: numbers{1}, limit: time.Hour, via: *regexp.MustCompile("")}
	sentences := strings.ReplaceAll(text, " but ", ". But ")
	if err := os.WriteFile(filepath.Join(c.books, "austen.txt"), []byte(sentences), 0o666); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEveryInterfaceAnswers(t *testing.T) {
	if testing.Short() {
		t.Skip("this builds the programs")
	}
	c := testConfig(t)
	c.rows, c.via = *regexp.MustCompile("^(hints|lab|encrypt|kind gzip) 500 B|train 100 kB"), *regexp.MustCompile("command|jsonl|library|web")
	wantRows(t, c,
		"| hints 500 B | R | R | R | R |",
		"| lab 500 B | A | – | A | A |",
		"| train 100 kB | A | – | A | – |",
		"| encrypt 500 B | R | – | R | R |",
		"| kind gzip 500 B | R | R | R | R |",
	)
}

var siteFolder = flag.String("site", "", "time the static site that is built in this `FOLDER`")

func TestStaticSiteAnswers(t *testing.T) {
	if *siteFolder == "" {
		t.Skip("no -site, so the static site is not timed")
	}
	c := testConfig(t)
	c.rows, c.via, c.site = *regexp.MustCompile("^(hints|lab|encrypt) 500 B|train 100 kB"), *regexp.MustCompile(staticSite), *siteFolder
	wantRows(t, c, "| hints 500 B | R |", "| lab 500 B | A |", "| train 100 kB | – |", "| encrypt 500 B | R |")
}

func TestDefaultRunHasAPuzzleOfEveryKind(t *testing.T) {
	c := testConfig(t)
	c.rows = *regexp.MustCompile("")
	books, err := readBooks(c.books)
	if err != nil {
		t.Fatal(err)
	}
	grids := c.chosenGrids()
	rows := grids[len(grids)-1].rows
	for _, kind := range cipher.Kinds() {
		i := slices.IndexFunc(rows, func(r row) bool { return r.name == "kind "+kind })
		if i < 0 {
			t.Fatalf("%s has no row", kind)
		}
		task, err := rows[i].newTask(material{rand.New(rand.NewPCG(1, 2)), "Café no. 7. " + books[:kB], rows[i].size})
		if err != nil || task.input == "" || !textfile.IsPrintable(task.input) {
			t.Errorf("%s gives %.40q, %v", rows[i], task.input, err)
		}
	}
}

func wantRows(t *testing.T, c *config, rows ...string) {
	t.Helper()
	var table strings.Builder
	if err := timeFeatures(t.Context(), c, &table); err != nil {
		t.Fatal(err)
	}
	// R is a right answer, and A any answer: the textbook climb often fails.
	const figures = `[\d. /]+`
	cells := strings.NewReplacer("|", `\|`, "R", figures, "A", figures+`(✗ \S+)?`)
	for _, want := range rows {
		if !regexp.MustCompile(cells.Replace(want)).MatchString(table.String()) {
			t.Errorf("no row like %q in\n%s", want, &table)
		}
	}
}

func TestPlotTellsASolverFromAnEcho(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("a peer needs a shell")
	}
	c := testConfig(t)
	c.plot, c.trials, c.lengths = filepath.Join(t.TempDir(), "errors.svg"), 2, "400"
	if err := c.addPeer(false)("echo=cat"); err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	if err := plotErrors(t.Context(), c, &table); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`Kindi, spaces \| 0\.`, `Kindi, no spaces \| 0\.`, `echo, no spaces \| 1?\d\d\.`} {
		if !regexp.MustCompile(want).MatchString(table.String()) {
			t.Errorf("no row like %q in\n%s", want, &table)
		}
	}
	if svg, _ := os.ReadFile(c.plot); !strings.Contains(string(svg), "% of letters wrong") {
		t.Errorf("the plot lacks its axis: %.80q", svg)
	}
}

func TestJudgeCountsOnlyLetters(t *testing.T) {
	wrong := against("Café, 12 noon!")
	for answer, want := range map[string]float64{"CAFEN OON": 0, "cafe noxon": 0.125, "cfe noon": 0.125, "cafe moom": 0.25, "cafe": 0.5, "": 1, "cafe noon too": 0.375} {
		if got, _ := wrong(answer); got != want {
			t.Errorf("%q is %v wrong, want %v", answer, got, want)
		}
	}
}

func TestPassageGoesRoundAShortText(t *testing.T) {
	for _, size := range []int{60, 10 * kB} {
		got := passage(rand.New(rand.NewPCG(1, 2)), german, size)
		if !utf8.ValidString(got) || len(got) > size || len(got) < size-20 {
			t.Errorf("a passage of %d bytes has %d: %.80q", size, len(got), got)
		}
	}
}
