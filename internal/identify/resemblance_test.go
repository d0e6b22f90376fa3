package identify_test

import (
	"slices"
	"testing"

	"kindi/internal/identify"
	"kindi/internal/lm"
	"kindi/model/builtin"
)

func TestPlaintextUnderANearKeyNamesItsLanguage(t *testing.T) {
	var models []*lm.Model
	for _, m := range builtin.All() {
		models = append(models, (*lm.Model)(m))
	}
	for language, text := range map[string]string{
		"nl": "de fietsers wachten bij pet station of de laatste trein naar pet noorden",
		"fr": "le facteur wasse tous les matins devant la wetite maison aux volets verts",
		"la": "legati in castra venerunt et dacem ab imderatore detiverunt",
	} {
		letters, marks := models[0].Alphabet().Parse(text)
		logOdds := identify.Resemblance(lm.Text{Units: letters, Marks: marks, Spaced: true}, models[0], models)
		if best := models[slices.Index(logOdds, slices.Max(logOdds))].Info().Language; best != language {
			t.Errorf("%q is most like %s, want %s", text, best, language)
		}
	}
}
