package web

// The means of driving the page in a browser. Every step waits for a condition.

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

	"kindi/internal/chromium"
)

// The tests share one browser, which is slow to start.
var (
	stopBrowser  = func() {}
	startBrowser = sync.OnceValues(func() (browser context.Context, err error) {
		browser, stopBrowser, err = chromium.Start(patience)
		return browser, err
	})
)

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

// A tab shows the page.
type tab struct {
	host
	t      testing.TB
	ctx    context.Context // in Chromium
	window string          // in Firefox
}

func newTab(t testing.TB, fragment string) tab {
	t.Helper()
	p := blankTab(t)
	p.host = newHost(t)
	p.navigate(fragment)
	p.untilStarted()
	return p
}

func blankTab(t testing.TB) tab {
	t.Helper()
	if testing.Short() {
		t.Skip("the browser tests are not short")
	}
	p := tab{t: t}
	if *inFirefox {
		needs(t, "firefox-esr")
		p.window = p.openFirefoxTab()
		return p
	}
	needs(t, chromium.Program)
	browser, err := startBrowser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	p.ctx = ctx
	p.watchConsole()
	p.resize(1200, 900)
	return p
}

func needs(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("CI needs %s on PATH", program)
	} else if err != nil {
		t.Skipf("no %s on PATH, so this is not tested", program)
	}
}

func onlyInChromium(t testing.TB) {
	t.Helper()
	if *inFirefox {
		t.Skip("the rest needs Chromium's protocol")
	}
}

func (p tab) navigate(fragment string) {
	p.t.Helper()
	p.visit(p.url + "/" + fragment)
}

func (p tab) visit(address string) {
	p.t.Helper()
	if *inFirefox {
		p.command("Navigate", object{"url": address}, nil)
		return
	}
	p.do(chromedp.Navigate(address))
}

func (p tab) resize(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height))
	p.until(fmt.Sprintf("innerWidth === %d", width))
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
	onlyInChromium(p.t)
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

// evaluate runs an expression, in which $ and $$ find elements.
func evaluate[T any](p tab, expression string) T {
	p.t.Helper()
	wrapped := fmt.Sprintf(`(async ($, $$) => (%s))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])`, expression)
	if *inFirefox {
		var reply struct{ Value T }
		p.command("ExecuteScript", object{"script": "return " + wrapped, "args": []any{}}, &reply)
		return reply.Value
	}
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
	p.until(`$("nav [aria-current]") && !$("#models").textContent.includes("Loading")`)
}

func (p tab) reload() {
	p.t.Helper()
	if *inFirefox {
		p.command("Refresh", object{}, nil)
	} else {
		p.do(chromedp.Reload())
	}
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
	p.until(`$("#bench").dataset.phase === "done" && $("#grid .tile") && !$("#models").textContent.includes("Loading")`)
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
	x, y := p.centre(selector)
	if *inFirefox {
		p.moveTo(x, y)
		p.perform("pointer", object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
		return
	}
	p.do(chromedp.MouseClickXY(x, y))
}

func (p tab) point(selector string) {
	p.t.Helper()
	p.moveTo(p.centre(selector))
}

func (p tab) moveTo(x, y float64) {
	p.t.Helper()
	if *inFirefox {
		p.perform("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)})
		return
	}
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func (p tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	if *inFirefox {
		p.pressInFirefox(keys, modifiers)
		return
	}
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// paste replaces a field's text.
func (p tab) paste(selector, text string) {
	p.t.Helper()
	evaluate[bool](p, fmt.Sprintf("$(%q).focus(), $(%[1]q).select(), true", selector))
	if text == "" {
		p.press("\b")
		return
	}
	p.insert(text)
}

// insert enters a text at once, as a phone's keyboard does.
func (p tab) insert(text string) {
	p.t.Helper()
	if *inFirefox {
		// A real paste announces itself, and execCommand does not.
		evaluate[bool](p, fmt.Sprintf(`document.activeElement.dispatchEvent(new InputEvent("beforeinput")),
			document.execCommand("insertText", false, ...%s)`, encoded([]string{text})))
	} else if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		p.t.Fatal(err)
	}
}

// copied presses a button, and returns what it puts on the clipboard.
func (p tab) copied(button string) string {
	p.t.Helper()
	evaluate[bool](p, `window.copied = "", navigator.clipboard.writeText = async text => { window.copied = text }, true`)
	p.click(button)
	p.until("window.copied")
	return evaluate[string](p, "window.copied")
}

// inView waits until an element shows some text, and fails unless it lies within the screen.
func (p tab) inView(selector, text string) {
	p.t.Helper()
	p.shows(selector, text)
	if !evaluate[bool](p, fmt.Sprintf(`(box => box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)(
		$(%q).getBoundingClientRect())`, selector)) {
		p.t.Errorf("%s is off the screen", selector)
	}
}

func (p tab) hides(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf("!$(%q)?.checkVisibility()", selector))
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
