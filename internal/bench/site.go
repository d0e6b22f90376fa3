package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"kindi/internal/api"
	"kindi/internal/chromium"
)

// A site is the static page in a browser's tab, which stays open as a visitor's does.
type site struct {
	tab   context.Context
	close func()
}

// buildSite needs the root of the repository to be the working folder.
func buildSite(ctx context.Context, folder string) error {
	return runGo(ctx, "run", "kindi/internal/site", folder)
}

// openSite serves a built site, and waits until the page has the models that it fetches unasked.
func openSite(ctx context.Context, folder string) (*site, error) {
	const patience = 2 * time.Minute // to unpack 50 MB on a busy machine
	const loaded = `new Promise((resolve) => {
		const isLoaded = () => document.querySelector("nav [aria-current]") && !document.querySelector("#models").textContent;
		const look = () => isLoaded() ? resolve(true) : setTimeout(look, 50);
		look();
	})`
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	tab, stop, err := chromium.Start(patience)
	s := &site{tab, func() {
		stop()
		server.Close()
	}}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err == nil {
		err = chromedp.Do(tab, chromedp.Navigate(server.URL))
	}
	if err == nil {
		_, err = evaluate[bool](ctx, s, loaded)
	}
	if err != nil {
		s.close()
		return nil, fmt.Errorf("opening the static site: %w", err)
	}
	return s, nil
}

func evaluate[T any](ctx context.Context, s *site, expression string) (T, error) {
	tab, cancel := context.WithCancel(s.tab)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	return chromedp.Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// viaSite makes the page's own call. A browser tells only its wall time.
func (r rig) viaSite(ctx context.Context, t task, _ int) (string, cost, error) {
	// The page stops a call at the deadline, so that it does not hold up the next.
	const timed = `import("./api.js").then(async ({call}) => {
		const body = %s, start = performance.now(), answer = await call(%q, body, AbortSignal.timeout(%d));
		return {milliseconds: performance.now() - start, reply: JSON.stringify({...answer, confidence: undefined})};
	})`
	body, err := json.Marshal(t.body)
	if err != nil {
		return "", cost{}, err
	}
	if t.body == nil || len(body) > api.MaxBody {
		return "", cost{}, errNoWay
	}
	deadline, _ := ctx.Deadline()
	path := strings.Replace(t.route, "solve", "solve/stream", 1)
	result, err := evaluate[struct {
		Milliseconds float64 `json:"milliseconds"`
		Reply        string  `json:"reply"`
	}](ctx, r.site, fmt.Sprintf(timed, body, path, max(time.Until(deadline).Milliseconds()+1, 0)))
	if err != nil {
		return "", cost{}, err
	}
	answer, err := answerIn([]byte(result.Reply))
	return answer, cost{wall: time.Duration(result.Milliseconds * float64(time.Millisecond))}, err
}

func hasBrowser() bool {
	_, err := exec.LookPath(chromium.Program)
	return err == nil
}
