package kindi_test

import (
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/model"
	"kindi/model/builtin"
)

var sentenceIn = map[string]string{
	"en": "The owner of the café says that her fiancé has gone to the mountains and will not be home before the end of the month.",
	"de": "Meine Schwester möchte morgen früh mit dem Zug in die Stadt fahren, weil sie dort für ihre Kinder neue Bücher kaufen will.",
	"fr": "Mon frère a passé toute la journée à chercher ses clés dans le jardin, mais elles étaient restées sur la table de la cuisine.",
	"es": "Mañana por la tarde mi hermano irá a la estación para recoger a los niños, porque su madre todavía está trabajando en el campo.",
	"it": "Domani mattina mio fratello andrà in città con il primo treno, perché vuole comprare un regalo per la festa della nostra nonna.",
	"pt": "Amanhã de manhã o meu irmão vai até à estação para buscar as crianças, porque a mãe delas ainda está a trabalhar no campo.",
	"nl": "Mijn broer gaat morgen met de eerste trein naar België, omdat hij daar een oude vriend wil bezoeken die al weken ziek is.",
	"la": "Agricola cum filiis suis prima luce in agros venit, sed propter magnam tempestatem domum redire et ibi totum diem manere debuit.",
	"sv": "Min bror åker till staden i morgon bitti för att köpa nya böcker, men han måste vara hemma igen innan det blir mörkt på kvällen.",
	"pl": "Mój brat pojedzie jutro rano pociągiem do miasta, ponieważ chce kupić nowe książki dla swoich dzieci i odwiedzić starą matkę.",
	"ru": "Мой брат завтра утром поедет в город, потому что он хочет купить новые книги для своих детей и ещё раз увидеть старого друга.",
}

func randomKeyIn(m *model.Model, kind string) cipher.Key {
	return must(cipher.Random(seeded(1), cipher.Recipe{Kind: kind, Alphabet: m.Alphabet()}))
}

// folded spells a text in a model's alphabet.
func folded(m *model.Model, text string) string {
	return must(cipher.Affine{Alphabet: m.Alphabet()}.Encrypt(text))
}

func checkReadIn(t *testing.T, m *model.Model, text string) {
	t.Helper()
	r := solve(t, text, kindi.Options{Models: builtin.All()})
	wrong := wrongLetters(folded(m, r.Plaintext), folded(m, sentenceIn[m.Language()]))
	if r.Language != m.Language() || wrong > 1 || r.Verdict == kindi.Unsolved {
		t.Errorf("%q is %s in %s, with %d letters wrong: %q", text, r.Verdict, r.Language, wrong, r.Plaintext)
	}
}

func TestEveryLanguageIsRecognised(t *testing.T) {
	for _, m := range builtin.All() {
		t.Run(m.Name(), func(t *testing.T) {
			for _, kind := range []string{"simple", "caesar"} {
				checkReadIn(t, m, must(randomKeyIn(m, kind).Encrypt(sentenceIn[m.Language()])))
			}
		})
	}
}

func TestAccentsLeftInTheCiphertext(t *testing.T) {
	for _, m := range builtin.All() {
		t.Run(m.Name(), func(t *testing.T) {
			key, text := randomKeyIn(m, "simple"), ""
			for character := range strings.SplitSeq(sentenceIn[m.Language()], "") {
				if folded(m, character) == character {
					character = must(key.Encrypt(character))
				}
				text += character
			}
			checkReadIn(t, m, text)
		})
	}
}

func TestLanguageNarrowsTheSearch(t *testing.T) {
	for _, language := range []string{"nl", "NL", "dutch"} {
		if r := solve(t, hamlet, kindi.Options{Models: builtin.All(), Language: language}); r.Language != "nl" {
			t.Errorf("%q gives an answer in %q", language, r.Language)
		}
	}
}
