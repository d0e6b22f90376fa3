package web

// The means of driving the page in Chromium. Every step waits for a condition.

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// The tests share one browser, which is slow to start.
var (
	stopBrowser  = func() {}
	startBrowser = sync.OnceValues(func() (context.Context, error) {
		path, _ := exec.LookPath("chromium")
		options := append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
			chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
			chromedp.Flag("no-sandbox", os.Geteuid() == 0))
		allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
		browser, _ := chromedp.NewContext(allocator)
		stopBrowser = func() {
			chromedp.Cancel(browser)
			stop()
		}
		return browser, chromedp.Do(browser, chromedp.Navigate("about:blank"))
	})
)

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

// A tab shows the page of a site of its own.
type tab struct {
	site
	t   testing.TB
	ctx context.Context
}

func newTab(t testing.TB, fragment string) tab {
	t.Helper()
	if testing.Short() {
		t.Skip("the browser tests are not short")
	}
	if _, err := exec.LookPath("chromium"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal("CI needs chromium on PATH")
	} else if err != nil {
		t.Skip("no chromium on PATH, so the page is not tested")
	}
	browser, err := startBrowser()
	if err != nil {
		t.Fatal(err)
	}
	s := newSite(t, Config{})
	ctx, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	p := tab{s, t, ctx}
	p.watchConsole()
	p.do(chromedp.EmulateViewport(1200, 900), chromedp.Navigate(s.url+"/"+fragment))
	p.untilStarted()
	return p
}

// watchConsole fails the test at an exception, or at anything that the content policy blocks.
func (p tab) watchConsole() {
	ctx, stop := context.WithCancel(p.ctx)
	p.do(chromedp.Navigate("about:blank"))
	messages := chromedp.Console(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				p.t.Errorf("the console says: %v", m)
			}
		}
	})
	p.t.Cleanup(func() {
		stop()
		watcher.Wait()
	})
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

// evaluate runs an expression, in which $ and $$ find elements.
func evaluate[T any](p tab, expression string) T {
	p.t.Helper()
	wrapped := fmt.Sprintf(`(async ($, $$) => (%s))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])`, expression)
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](wrapped, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p tab) until(condition string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !evaluate[bool](p, "Boolean("+condition+")"); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("still waiting until %s; the page says:\n%.1500s", condition, p.text("main"))
		}
	}
}

func (p tab) untilStarted() {
	p.t.Helper()
	p.until(`$("nav [aria-current]")`)
}

func (p tab) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.untilStarted()
}

func (p tab) text(selector string) string {
	p.t.Helper()
	return evaluate[string](p, fmt.Sprintf("$(%q).innerText", selector))
}

func (p tab) count(selector string) int {
	p.t.Helper()
	return evaluate[int](p, fmt.Sprintf("$$(%q).length", selector))
}

// shows waits until an element's visible text contains some text.
func (p tab) shows(selector, text string) {
	p.t.Helper()
	p.until(fmt.Sprintf("$(%q)?.checkVisibility() && $(%[1]q).innerText.includes(%s)", selector, strconv.Quote(text)))
}

// settled waits for the end of the search.
func (p tab) settled() {
	p.t.Helper()
	p.until(`$("#bench").dataset.phase === "done" && $("#grid .tile")`)
}

// centre brings an element into view, and returns its middle.
func (p tab) centre(selector string) (x, y float64) {
	p.t.Helper()
	p.until(fmt.Sprintf("$(%q)?.checkVisibility()", selector))
	box := evaluate[struct{ X, Y, Width, Height float64 }](p,
		fmt.Sprintf(`$(%q).scrollIntoView({block: "center"}), $(%[1]q).getBoundingClientRect().toJSON()`, selector))
	return box.X + box.Width/2, box.Y + box.Height/2
}

func (p tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(p.centre(selector)))
}

func (p tab) point(selector string) {
	p.t.Helper()
	x, y := p.centre(selector)
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func (p tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// paste replaces a field's text.
func (p tab) paste(selector, text string) {
	p.t.Helper()
	evaluate[bool](p, fmt.Sprintf("$(%q).focus(), $(%[1]q).select(), true", selector))
	if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		p.t.Fatal(err)
	}
}

// choose picks an option of a menu.
func (p tab) choose(selector, value string) {
	p.t.Helper()
	evaluate[[]bool](p, fmt.Sprintf(`$(%q).value = %q,
		["input", "change"].map(type => $(%[1]q).dispatchEvent(new Event(type, {bubbles: true})))`, selector, value))
}

// tabTo presses Tab until an element has the focus.
func (p tab) tabTo(selector string) {
	p.t.Helper()
	for range 60 {
		if p.count(selector+":focus") > 0 {
			return
		}
		p.press("\t")
	}
	p.t.Fatalf("Tab never reaches %s", selector)
}
