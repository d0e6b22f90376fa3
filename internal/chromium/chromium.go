// Package chromium starts the headless browser in which the page is tested and timed.
package chromium

import (
	"context"
	"os"
	"os/exec"
	"time"

	"github.com/chromedp/chromedp"
)

// Program is what must be on PATH.
const Program = "chromium"

// Start waits up to patience for a browser with one blank tab. Stop ends it, even after an error.
func Start(patience time.Duration) (browser context.Context, stop func(), err error) {
	path, err := exec.LookPath(Program)
	if err != nil {
		return nil, func() {}, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ = chromedp.NewContext(allocator)
	stop = func() {
		chromedp.Cancel(browser)
		stopAllocator()
	}
	return browser, stop, chromedp.Do(browser, chromedp.Navigate("about:blank"))
}
