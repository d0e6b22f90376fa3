package rank

import (
	"math"
	"slices"

	"kindi/internal/fitted"
	"kindi/internal/lm"
)

// Traits are what tells a right answer from a wrong one, apart from its rivals.
type Traits struct {
	Evidence, Fit float64
	Letters       int // that are not repeats
	KeyCost       float64
	// Strangeness is in nats.
	Strangeness float64
	Symbols     int
	// Dropped is the share of the symbols that a table reads as nulls or punctuation.
	Dropped float64
	// ByPlace is set unless the key is a table, and Marks if symbols may stand for punctuation.
	Spaced, ByPlace, Marks bool
	Reorders               bool
	Style                  lm.Style
	// MissesShape is set if the text may be a flag or an address, which this reading does not see whole.
	MissesShape bool
	// IsLoose is set if letters alone judged the plaintext, as the vocabulary could not.
	IsLoose bool
	// IsPartial is set if the other traits are only those of the stretches that the key fits.
	IsPartial bool
	// Wordy is set if a letter takes over three characters to write, so that the text is far longer than its reading.
	Wordy bool
}

// Traits returns those of a hypothesis.
func (h Hypothesis) Traits() Traits {
	t := Traits{
		Evidence: h.Evidence(), Fit: h.Puzzle.Model.Fit(h.Measure), Letters: max(h.FreshLetters, 1), KeyCost: -h.LogKey, Symbols: len(h.Puzzle.Own),
		Spaced: h.Puzzle.Spaced, ByPlace: !h.IsTable(), Marks: h.Puzzle.Reading().Punctuation, Style: h.Style, IsLoose: h.IsLoose,
		Strangeness: lm.Nats(h.Strangeness), Reorders: h.Reorders(), MissesShape: !h.Puzzle.Reading().Raw && h.View.MayBeShape(),
	}
	const wordy = 3
	written := 0
	for _, name := range h.Puzzle.Reading().Names {
		written += len(name)
	}
	t.Wordy = (h.Puzzle.Reading().Width > 0 || h.Puzzle.Reading().Separator != "") && written > wordy*t.Symbols ||
		len(h.Puzzle.Symbols) > wordy*h.Letters
	if h.Decode == nil && !h.Puzzle.Reading().Raw {
		for symbol, unit := range h.Table {
			t.Dropped += fitted.Flag(lm.IsMark(unit)) * float64(h.Puzzle.Sample.Counts[symbol]) / float64(len(h.Puzzle.Symbols))
		}
	}
	return t
}

// Assuring is how many of the first Features can only speak for an answer.
const Assuring = 6

// Features returns the traits as the fitted numbers take them: each of about
// unit size, and clamped to the range in which right and wrong answers differ.
func (t Traits) Features() []float64 {
	const oneToOne = 61 // the nats of a free key on 26 letters
	evidence, letters := t.Evidence, float64(t.Letters)
	fit, keyCost := t.Fit, t.KeyCost
	var (
		strength = math.Asinh(fitted.Clamp(evidence, -300, 300) / 8)
		near     = fitted.Clamp(evidence, -25, 25) / 25
		length   = math.Log(min(letters, 1000) / 50)
		reads    = fitted.Clamp(fit, 0.2, 0.9)
		short    = 1 - fitted.Clamp(fit, 0.2, 1) // of a typical text's fit
		spaced   = fitted.Flag(t.Spaced)
		small    = 1 - fitted.Clamp((keyCost-10)/15, 0, 1)
		large    = fitted.Clamp((keyCost-oneToOne)/oneToOne, 0, 1)
		byPlace  = fitted.Flag(t.ByPlace)
		strange  = math.Log1p(max(t.Strangeness, 0)/3) / 2
		garbled  = fitted.Clamp(3*t.Strangeness/letters, 0, 2)
		reorders = fitted.Flag(t.Reorders && t.ByPlace) // a table that is read backwards has no kindred orders
	)
	return []float64{
		// A wrong key gets either evidence, from a long text, or a good fit, from a short one. It never gets much of both.
		min(max(evidence, 0)/25*max(fit-0.5, 0)/0.4, 6) * fitted.Flag(!t.MissesShape),
		strength, near, fitted.Clamp(evidence/letters, -1, 1), fitted.Clamp(fit, -0.6, 1), reads,
		fitted.Flag(t.MissesShape), large * 4 * (fitted.Clamp(fit, 0.6, 1) - 0.6), large * math.Log1p(300*t.Dropped),
		max(length, 0) * short, min(length, 0), spaced, spaced * strength, spaced * min(length, 0),
		small, small * near, large, large * short, byPlace, byPlace * short,
		fitted.Flag(t.Style != lm.Prose), fitted.Flag(t.Marks),
		min(float64(t.Symbols), 10) - 10,
		fitted.Flag(t.IsPartial), large * byPlace, large * byPlace * garbled,
		strange, garbled, byPlace * garbled, large * garbled,
		reorders, reorders * short, reorders * fitted.Flag(t.Style.IsList()), reorders * garbled, reorders * large,
		fitted.Flag(t.IsLoose),
	}
}

// Features returns those of the hypothesis's traits.
func (h Hypothesis) Features() []float64 { return h.Traits().Features() }

// IsPlausible reports whether an answer is likelier than not to be mostly right, or its text too short to tell.
func (t Traits) IsPlausible() bool {
	// So many letters have one reading under a key of this cost, which must then beat noise by the
	// odds of there being a message. So must a few that are all that a long text comes to.
	const lettersPerNat, fewest, most = 1.5, 15, 60
	// However short, a reading is no words if it is as far below letter frequencies as prose is above them.
	const noWords = -1
	telling := int(fitted.Clamp(lettersPerNat*t.KeyCost, fewest, most))
	return fitted.Numbers.Plausible.LogOdds(t.Features()) > 0 && (t.Letters < telling && !t.Wordy && t.Fit > noWords || t.Evidence/Temperature+logOddsOfMessage > 0)
}

// logOddsOfMessage says that fewer than one paste in a thousand is noise that reads as well as a message.
const logOddsOfMessage = 7

// IsSalad reports whether a hypothesis takes the input as it stands, though its words make no prose. They may hide something.
func (h Hypothesis) IsSalad() bool {
	// Words drawn at random have a fit of about 0.4, and prose one of 0.7 to 1.1.
	const leastFit = 0.6
	return len(h.View.Layers) == 0 && h.keepsLetters() && (h.Style.IsList() || h.Puzzle.Model.Fit(h.Measure) < leastFit)
}

// keepsLetters reports whether the key leaves each letter as it is, and where it is.
func (h Hypothesis) keepsLetters() bool {
	if !h.IsTable() || h.Puzzle.Reading().Backwards || slices.Max(h.Puzzle.Own) < 0 {
		return false
	}
	for symbol, own := range h.Puzzle.Own {
		if own >= 0 && int(h.Table[symbol]) != own {
			return false
		}
	}
	return true
}

// IsHopeless reports whether an answer is not even a poor reading of the message, such as one of a string of names.
func (t Traits) IsHopeless() bool {
	// The best wrong keys stay over half a nat a letter behind noise.
	const behind = 0.4
	// In a text that repeats itself, a key can beat noise and yet give no words.
	const noWords, long, searched = -0.5, 100, 10 // a fit, letters, and the nats of a key
	isGibberish := t.Fit < noWords && t.Letters > long && t.KeyCost > searched
	return isGibberish || t.MayBeBent() || fitted.Numbers.Plausible.LogOdds(t.Features()) < 0 || !t.IsPlausible() && t.Evidence < -behind*float64(t.Letters)
}

// MayBeBent reports whether a loosely spelt answer is no better than a half-right key, or a wrong language, can make one.
func (t Traits) MayBeBent() bool {
	const bent = 0.1 // nats a letter past noise
	return t.IsLoose && t.Evidence < bent*float64(t.Letters)
}
