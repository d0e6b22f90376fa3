package web

import (
	"strings"
	"testing"
)

func TestPageMakesAWorksheet(t *testing.T) {
	p := newTab(t, "#make")
	p.paste("#message", "Meet me at the mill, and bring the ladder.")
	p.choose("#make-kind", "caesar")
	p.paste("#make-key", "3")
	p.shows("#sheet-key", "caesar:3")
	p.reload()
	p.shows("#sheet-key", "caesar:3")
	if got := strings.Join(strings.Fields(p.text("#sheet-grid")), ""); !strings.HasPrefix(got, "PHHWPHDWWKHPLOO,") {
		t.Errorf("the worksheet has %q", got)
	}
	p.emulate("print", "light")
	if page := p.text("body"); strings.Contains(page, "caesar") || strings.Contains(page, "Meet me") {
		t.Errorf("the printed page gives the answer away: %q", page)
	}
	p.emulate("screen", "light")
	p.click("#solve-made")
	p.shows("#plaintext", "Meet me at the mill")
}

func TestPageRunsTheLab(t *testing.T) {
	const step = "#figures b"
	p := newTab(t, "#lab")
	p.shows(step, "0")
	noise := p.text("#lab-text")
	p.tabTo("#step")
	for _, want := range []string{"1", "2"} {
		p.press("\r")
		p.shows(step, want)
	}
	if rows := p.count("#proposals tr"); rows != 2 {
		t.Errorf("two steps list %d proposals", rows)
	}

	p.choose("#speed", "2")
	p.click("#play")
	p.until(`$$("#proposals tr").length > 2`)
	p.click("#play")
	p.shows("#play", "Run")
	paused := p.text(step)
	p.reload()
	p.shows(step, paused)

	p.choose("#speed", "3000")
	p.click("#play")
	p.shows(step, "2,500")
	p.shows("#play", "Run")
	if p.text("#lab-text") == noise || p.count("#visited li") == 0 || p.count("#trace .line") != 2 {
		t.Errorf("the run ends at %s", p.text("#lab"))
	}

	p.click(`[value="climb"]`)
	p.shows("#figures", "of 10,000")
	p.paste(`[name="letter_weight"]`, "-1")
	p.shows("#lab-error", "weights")
}

func TestPageDrawsTheHeatMapAndTheExperiment(t *testing.T) {
	p := newTab(t, "#lab")
	p.point("#heatmap i:nth-of-type(453)")
	p.shows("#pair", "After q comes u 100%")
	p.paste(`[name="trials"]`, "2")
	p.press("\r")
	p.shows("#findings", "Metropolis")
	if lines := p.count("#findings-chart .line"); lines != 2 {
		t.Errorf("the chart has %d lines", lines)
	}
}
