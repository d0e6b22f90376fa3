package script

import (
	"slices"
	"testing"
)

func TestRender(t *testing.T) {
	none := Style{Symbols: "letters", Spacing: "none"}
	for _, c := range []struct {
		style              Style
		text, answer, want string
	}{
		{Style{}, "  “Qw'e rt,\r\n1999 Yui!”\n", "its no way", "  “It's no,\r\n1999 Way!”\n"},
		{Style{}, "Qwer-\nty uio", "butter fly", "Butt-\ner fly"},
		{Style{}, "\ufeffQw\u00a0er\rty", "is it on", "Is it\non"},
		{none, "QWERT YUIOP\nASD\n", "we are up again x", "WE ARE UP AGAIN X\n"},
		{none, "QWERT\r\nYUIOP", "we are up now", "WE ARE\r\nUP NOW"},
		{none, "qw,er t7 0yu'i.(op)", "so the day is", "so, the 70 da'y.(is)"},
		{none, "qwertYUI{O1PA7_S0D5F_42}gh", "it was ctf l gh h u e ok", "it was CTF{L1GH7_H0U5E_42} ok"},
		{none, "qw{ertyu", "an open x", "an{open x"},
		{Style{}, "yetz{mbwx_mnkgl_tm_7}", "flag tide turns at", "flag{tide_turns_at_7}"},
		{Style{Case: "same"}, "Tmdnagd_XuStF", "harbour light", "Harbour_LiGhT"},
		{Style{Space: "_"}, "_qw_ert_\n", "we are", "we are\n"},
		{Style{Symbols: "characters", Spacing: "words"}, "Q[E R1", "the ox", "THE OX"},
		{Style{Case: "distinct"}, "QwE Rq", "the ox", "the ox"},
		{Style{Symbols: "tokens", Spacing: "words"}, "1-2-3, 4-5 6-\n7-8.\n", "yes we can", "yes, we can.\n"},
		{Style{Symbols: "tokens", Spacing: "words"}, "Q w e   r t", "yes we", "Yes we"},
		{Style{Symbols: "2", Spacing: "none"}, "11223 344", "we go", "we go"},
		{Style{Accents: "marks"}, "Qwér ñy", "thus at", "Thús ãt"},
		{Style{Accents: "literal"}, "Qwér ty", "thes at", "Thés at"},
		{Style{Direction: "backwards"}, ".9991 ,yt rewQ\n", "come in", "Come in, 1999.\n"},
		{Style{}, "Part two\n\nQWE RT. -- Mary Shelley\n", "all in", "Part two\n\nALL IN. -- Mary Shelley\n"},
	} {
		if got := mustRead(t, c.style, c.text)[0].Reading().Render(plaintextOf(c.answer), nil)[0]; got != c.want {
			t.Errorf("%q as %+v: got %q, want %q", c.text, c.style, got, c.want)
		}
	}
}

func TestRenderReportsEachLetter(t *testing.T) {
	r := mustRead(t, Style{Spacing: "words"}, "Captain\nabcd", "ef")[0].Reading()
	p := Plaintext{Units: []byte{0, 1, 2, 3, 0, 0}, Spellings: []string{"x", "th", "", "."}}
	var got [][2]int
	texts := r.Render(p, func(l Letters) {
		for i := range l.Count {
			got = append(got, [2]int{l.Message, l.At(i)})
		}
	})
	want := append(slices.Repeat([][2]int{{0, -1}}, 7), [2]int{0, 0}, [2]int{0, 1}, [2]int{0, 1}, [2]int{1, 4}, [2]int{1, 5})
	if !slices.Equal(texts, []string{"Captain\nxth.", "xx"}) || !slices.Equal(got, want) {
		t.Errorf("got %q with letters %v, want %v", texts, got, want)
	}
}

func TestTransposedLettersKeepTheirCase(t *testing.T) {
	r := mustRead(t, Style{Spacing: "none", Case: "same"}, "iHo Bb")[0].Reading()
	p := plaintextOf("hi bob")
	p.From = []int32{1, 0, 3, 2, 4}
	if got := r.Render(p, nil)[0]; got != "Hi Bob" {
		t.Errorf("got %q", got)
	}
}
