package web

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save pictures of the page in this `directory`")

var scenes = map[string]func(tab){
	"empty": func(p tab) { p.shows("#examples", "Caesar") },
	"solve": func(p tab) {
		p.click("#examples button")
		p.settled()
		p.click("#grid .word:nth-child(2) .tile:nth-child(2)")
	},
	"doubt": func(p tab) {
		p.click("#examples button:nth-child(2)")
		p.settled()
		p.click("#grid .tile")
		p.press("b")
		p.settled()
		p.click("#reading summary")
	},
	"hand": func(p tab) {
		p.click("#mode-hand")
		p.click("#examples button:nth-child(3)")
		p.settled()
		p.click("#grid .tile")
		p.press("tha")
		p.click("#check")
		p.shows("#verdict", "Not yet")
	},
	"make": func(p tab) {
		p.click("#to-make")
		p.shows("#sheet-key", "simple")
	},
	"lab": func(p tab) {
		p.click("#to-lab")
		p.shows("#figures", "Step")
		p.choose("#speed", "3000")
		p.click("#play")
		p.shows("#figures b", "2,500")
		p.click("#measure")
		p.shows("#findings", "Climb")
	},
}

func TestPageFitsPhoneAndDesktop(t *testing.T) {
	for name, arrange := range scenes {
		t.Run(name, func(t *testing.T) {
			p := newTab(t, "")
			arrange(p)
			for _, width := range []int64{1200, 375} {
				p.do(chromedp.EmulateViewport(width, 700))
				p.until(fmt.Sprintf("innerWidth === %d", width))
				if spill := evaluate[int](p, "document.documentElement.scrollWidth - innerWidth"); spill > 0 {
					t.Errorf("at %d pixels the page is %d too wide", width, spill)
				}
				p.photograph(fmt.Sprintf("%s-%d", name, width))
			}
		})
	}
}

func (p tab) emulate(media, scheme string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features}); err != nil {
		p.t.Fatal(err)
	}
}

func (p tab) photograph(name string) {
	if *screenshots == "" {
		return
	}
	for _, scheme := range []string{"light", "dark"} {
		p.emulate("screen", scheme)
		picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
		if err == nil {
			err = os.WriteFile(filepath.Join(*screenshots, name+"-"+scheme+".png"), picture, 0o666)
		}
		if err != nil {
			p.t.Fatal(err)
		}
	}
}
