package kindi_test

import (
	"fmt"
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

func TestAnOpeningOfAnotherSortDoesNotDecideTheReading(t *testing.T) {
	var prose strings.Builder
	for s := newSetter(2); prose.Len() < 100_000; {
		prose.WriteString(s.Prose(200) + ".\n")
	}
	for name, line := range map[string]func(int) string{
		"contents": func(i int) string {
			return "    CHAPTER " + strings.Fields("I II III IV V VI VII VIII IX X")[i%10] + "\n\n"
		},
		"table": func(i int) string { return fmt.Sprintf("%d, %d, %d\n", i, i*37%101, i*i%997) },
	} {
		var opening strings.Builder
		for i := range 500 {
			opening.WriteString(line(i))
		}
		book := opening.String() + prose.String()
		for _, key := range []string{"simple:QWERTYUIOPASDFGHJKLZXCVBNM", "base64"} {
			if r := solve(t, under(key, "").write(book), kindi.Options{Effort: 0.05}); r.Plaintext != book || !strings.HasSuffix(r.Key, key) {
				t.Errorf("%s under %s gives %.60s and %.60q", name, key, r.Key, r.Plaintext)
			}
		}
	}
}
