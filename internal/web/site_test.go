package web

// What only the static site does. These need -site.

import (
	"io/fs"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
)

func needsSite(t *testing.T) {
	t.Helper()
	if *siteDir == "" {
		t.Skip("no -site, so the static site is not tested")
	}
}

func TestSiteHasNoFileTooLargeForAHost(t *testing.T) {
	needsSite(t)
	err := fs.WalkDir(os.DirFS(*siteDir), ".", func(path string, _ fs.DirEntry, err error) error {
		if info, _ := fs.Stat(os.DirFS(*siteDir), path); err == nil && info.Size() > 25_000_000 {
			t.Errorf("%s has %d bytes", path, info.Size())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestSiteCarriesItsLicences(t *testing.T) {
	needsSite(t)
	for name, want := range map[string]string{"LICENSE": "MIT", "NOTICE": "wordfreq", "THIRD_PARTY_NOTICES": "wasm_exec.js"} {
		if text, err := fs.ReadFile(os.DirFS(*siteDir), name); !strings.Contains(string(text), want) {
			t.Errorf("%s does not mention %s (%v)", name, want, err)
		}
	}
}

type counted struct {
	http.ResponseWriter
	bytes *atomic.Int64
}

func (c counted) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.ResponseWriter.Write(p)
}

func TestSiteAnswersEarlyAndThenOffline(t *testing.T) {
	needsSite(t)
	p := blankTab(t)
	var sent atomic.Int64
	var askedForFrench atomic.Bool
	files, released := http.FileServer(http.Dir(*siteDir)), make(chan struct{})
	h, stop := listen(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != "GET" || r.URL.RawQuery != "" || strings.Contains(r.Referer(), "text") {
			t.Errorf("%s %s may carry the user's text", r.Method, r.URL)
		}
		askedForFrench.CompareAndSwap(false, strings.HasPrefix(r.URL.Path, "/data/fr-"))
		if strings.HasPrefix(r.URL.Path, "/data/") && !strings.HasPrefix(r.URL.Path, "/data/solver") {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(counted{w, &sent}, r)
	}))
	defer stop()
	p.host = h

	p.navigate(link(ferryCipher))
	p.shows("#plaintext", ferryPlain)
	p.shows("#models", "the full English model")
	t.Logf("the first answer takes %d bytes", sent.Load())
	if sent.Load() > 8_000_000 {
		t.Error("that is over 8 MB")
	}
	evaluate[bool](p, `new MutationObserver(() => { window.solvedAgain ||= $("#bench").dataset.phase === "searching" })
		.observe($("#bench"), {attributes: true}), true`)
	close(released)
	p.until("window.solvedAgain")
	p.settled()

	const german = "Wir treffen uns morgen am alten Bahnhof, und bringen die Karten und das Geld mit."
	solveAll := func() {
		for _, puzzle := range [][2]string{
			{"simple:QWERTYUIOPASDFGHJKLZXCVBNM", "A secret is a small animal that eats nothing and sleeps badly."},
			{"base64::playfair:MONARCHY", ferryPlain},
			{"simple:QWERTYUIOPASDFGHJKLZXCVBNM", german},
		} {
			p.paste("#text", encipher(t, puzzle[0], puzzle[1]))
			p.shows("#verdict", "Solved")
			p.settled()
			if got := p.text("#plaintext"); lettersOf(got) != lettersOf(puzzle[1]) || p.text("#models") != "" {
				t.Errorf("%s is read as %q. %s", puzzle[0], got, p.text("#models"))
			}
		}
	}
	solveAll()
	if askedForFrench.Load() {
		t.Error("a model is fetched that no text called for")
	}

	p.until("(await navigator.serviceWorker.ready).active")
	p.down.Store(true)
	p.visit("about:blank")
	p.navigate("")
	p.untilStarted()
	solveAll()
	p.paste("#text", encipher(t, "caesar:3", "Nous partirons demain matin avant que le village ne se reveille."))
	p.shows("#plaintext", "Nous partirons demain")
	p.shows("#models", "Could not load the full French model")
}
