package web

import (
	"fmt"
	"strings"
	"testing"

	"kindi/cipher"
)

func TestPageDrawsTheStepsOfAKey(t *testing.T) {
	p := newTab(t, link(encipher(t, "base64::playfair:MONARCHY", ferryPlain)))
	p.shows("#steps li:first-child b", "Base64")
	p.shows("#steps li:last-child b", "Playfair")
	p.until(`$$("#steps tr").map(row => row.textContent).join() === "MONAR,CHYBD,EFGIK,LPQST,UVWXZ"`)
}

func TestPageShowsPartsAndConflicts(t *testing.T) {
	p := newTab(t, link("Here are the two puzzles for this week, and good luck to everyone.\n\n"+ferryCipher+"\n\n"+
		encipher(t, "caesar:7", "The spare key is under the third flowerpot, beside the kitchen door.")))
	p.shows("#parts", "line 3")
	p.shows("#parts", "line 5, Caesar")

	p.paste("#text", ferryCipher)
	p.addClue("B=z")
	p.shows("#notes", `In conflict the hint "B=z"`)
}

func TestPageShowsNullsAndUnreadStretches(t *testing.T) {
	p := newTab(t, "")
	// With every letter taken, one more symbol can only be a null or a homophone.
	const message = "the judge quizzed six of us about the ferry and we all said that it leaves at seven " +
		"with the quick brown fox and the lazy dog who jumps over every box of pickled vegetables in the kitchen " +
		"so bring the maps and meet me behind the old lighthouse before the tide turns against us"
	var padded strings.Builder
	for at, symbol := range encipher(t, "simple:QWERTYUIOPASDFGHJKLZXCVBNM", message) {
		padded.WriteRune(symbol)
		if at%11 == 5 && symbol != ' ' {
			padded.WriteRune('ж')
		}
	}
	p.navigate(link(padded.String()) + "&accents=symbols&language=en")
	p.shows("#notes", "Read as nothing Ж")
	p.shows("#frequencies", "∅")

	p.paste("#text", ferryCipher+" "+strings.ToLower(noise(3)[:9]+" "+noise(4)[:8]+" "+noise(5)[:9]+" "+noise(6)[:7])+" "+ferryCipher[:62])
	p.shows("#notes", "Unread line 1")
	p.settled() // the stretch is tried on its own first, and shown so
	if unread := p.text("#plaintext .unread"); strings.Contains(unread, "lighthouse") || len(unread) < 20 {
		t.Errorf("%q is marked as unread", unread)
	}
}

func TestPageMakesEveryKind(t *testing.T) {
	p := newTab(t, "#make")
	p.paste("#message", "Meet us at the old barns")
	for _, kind := range cipher.Table() {
		if kind.Frame || kind.Name == "plain" {
			continue
		}
		evaluate[bool](p, `$("#sheet-key").textContent = "", true`)
		p.choose("#make-kind", kind.Name)
		p.until(fmt.Sprintf(`$("#make-kind").value === %q && $("#sheet-key").textContent`, kind.Name))
		hint := p.text("#key-hint")
		if !strings.Contains(hint, kind.Hint[1:]) || !strings.Contains(hint, kind.Parameter) || p.count("#sheet-grid .tile:not(.literal)") == 0 {
			t.Errorf("%s has the hint %q and the sheet %q", kind.Name, hint, p.text("#sheet-grid"))
		}
	}
}
