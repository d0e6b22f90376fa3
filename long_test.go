package kindi_test

import (
	"runtime"
	"strings"
	"testing"

	"kindi"
)

func TestLongTextHasItsStretchNamedAndNotItsFlag(t *testing.T) {
	// The reading, the plaintext and its confidence take about ten bytes for each of the text's.
	const letters, mostPerByte = 1_000_000, 20
	s := newSetter(1)
	before := "Où? " + s.Prose(letters) + ".\nIt is picoCTF{7h3_0ld_l1gh7h0u53_k33p3r_5l33p5_l473_70d4y_4nd_70m0rr0w} now. " + s.Prose(letters) + ".\n"
	junk := noise(1, 200)
	plaintext := before + junk + ".\n" + s.Prose(letters)
	text := scramble(plaintext, 1)

	var start, end runtime.MemStats
	runtime.ReadMemStats(&start)
	r, err := kindi.Solve(t.Context(), text, kindi.Options{Reading: kindi.Reading{Clear: "none"}})
	runtime.ReadMemStats(&end)
	if err != nil {
		t.Fatal(err)
	}
	from := len([]rune(before))
	if want := (kindi.Stretch{From: from, To: from + len(junk), Line: 1 + strings.Count(before, "\n")}); len(r.Unread) != 1 || r.Unread[0] != want {
		t.Errorf("unread are %+v, want %+v", r.Unread, want)
	}
	if perByte := float64(end.TotalAlloc-start.TotalAlloc) / float64(len(text)); perByte > mostPerByte {
		t.Errorf("solving allocates %.0f bytes for each of the text's", perByte)
	}
}

func TestABookThatOpensWithItsContentsIsNoTextInTokens(t *testing.T) {
	var book strings.Builder
	for chapter := range 400 {
		book.WriteString("    CHAPTER " + strings.Fields("I II III IV V VI VII VIII IX X")[chapter%10] + "\n\n")
	}
	s := newSetter(2)
	for range 1000 {
		book.WriteString(s.Prose(200) + ".\n")
	}
	for _, key := range []string{"simple:QWERTYUIOPASDFGHJKLZXCVBNM", "base64"} {
		wantPlaintext(t, solve(t, under(key, "").write(book.String()), kindi.Options{}), book.String())
	}
}
