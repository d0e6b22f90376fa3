package view

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/layer"
	"kindi/internal/lm"
	"kindi/internal/script"
	"kindi/internal/verbatim"
)

// addAll adds the views of the texts as they stand, and under each stack of layers that they all have.
func (s *Set) addAll() error {
	asWritten := s.add(s.Texts, layer.Peeled{})
	// A word or two of Morse is too few marks to be a cipher, but a ruled line is no Morse.
	isTerse := errors.Is(asWritten, script.ErrEmpty) && len(s.Texts) == 1 && strings.ContainsAny(strings.TrimSpace(s.Texts[0]), " /")
	if asWritten != nil && !isTerse || s.Style.NamesTokens() {
		return asWritten
	}
	found, err := layer.Search(s.Texts[0], layer.Options{Kind: s.Kind, Names: s.Clues.FlagNames(), Judge: s.judge()})
	if err != nil {
		return fmt.Errorf("%w, once it is decompressed", script.ErrTooLarge)
	}
	s.Bytes = found.Bytes
	written := len(s.Views)
	for _, stack := range found.Stacks {
		if stack.Steps != nil && (!layer.IsKind(s.Kind) || stack.Steps.Kind() == s.Kind) && (!isTerse || isVaried(stack.Text)) {
			s.addUnder(stack)
		}
	}
	switch {
	case len(s.Views) == 0:
		return asWritten
	case len(s.Views) > written && !slices.ContainsFunc(found.Stacks, func(p layer.Peeled) bool { return p.Steps == nil }):
		s.Views = s.Views[written:]
	default:
		keepInReach(s.Views[:written], s.Views[written:])
	}
	s.dropMisfits()
	return nil
}

// keepInReach raises the priors of the views as written. The layers' odds are
// against noise, but a cipher in numbers can pass for bytes, and the score must then decide.
func keepInReach(written, layered []*View) {
	const mostLead = 4
	if len(written) == 0 || len(layered) == 0 {
		return
	}
	byPrior := func(a, b *View) int { return cmp.Compare(a.LogPrior, b.LogPrior) }
	lead := slices.MaxFunc(layered, byPrior).LogPrior - slices.MaxFunc(written, byPrior).LogPrior
	for _, v := range written {
		v.LogPrior += max(lead-mostLead, 0)
	}
}

func isVaried(text string) bool { return len(strings.Trim(text, text[:1]+" \r\n")) > 0 }

func (s *Set) addUnder(stack layer.Peeled) {
	texts := []string{stack.Text}
	for _, text := range s.Texts[1:] {
		inner, err := stack.Steps.Decrypt(text)
		if err != nil {
			return
		}
		texts = append(texts, inner)
	}
	_ = s.add(texts, stack) // what cannot be read is no view
}

// judge returns the cost of a short plaintext in the first language.
func (s *Set) judge() func(string) float64 {
	var model *verbatim.Model
	return func(text string) float64 {
		if model == nil {
			model = verbatim.New(s.Models[0], lm.NewScorer(s.Models[0], nil), s.Clues.FlagNames())
		}
		return lm.Nats(model.Measure(text).Cost)
	}
}

// dropMisfits leaves out the layers whose symbols the hints do not name, and
// the texts that are so much longer than the likeliest that their sample would be huge.
func (s *Set) dropMisfits() {
	const mostSamples = 16
	if !slices.ContainsFunc(s.Views, func(v *View) bool { return v.Layers != nil }) {
		return
	}
	s.Size = slices.MaxFunc(s.Views, func(a, b *View) int { return cmp.Compare(a.LogPrior, b.LogPrior) }).size
	s.Views = slices.DeleteFunc(s.Views, func(v *View) bool { return v.size > mostSamples*max(s.Size, SampleBytes) })
	if len(s.Clues.Hints) == 0 {
		return
	}
	hinted := slices.DeleteFunc(slices.Clone(s.Views), func(v *View) bool {
		return v.Layers != nil && (v.Reading().Raw || v.Likeliest() != nil && !slices.ContainsFunc(v.settings, func(s Setting) bool { return s.Puzzle != nil && s.Err == nil }))
	})
	if len(hinted) > 0 {
		s.Views = hinted
	}
}

// Exact returns the texts as bytes gave them, if they are under such a layer and
// the view neither moves their letters nor takes one for a space.
func (v *View) Exact() []string {
	r := v.Reading()
	if v.Layers == nil || strings.ToUpper(r.Space) != strings.ToLower(r.Space) {
		return nil
	}
	if kind, err := cipher.Lookup(v.Layers.Kind()); err != nil || !kind.HidesLayout {
		return nil
	}
	if !r.Backwards {
		return v.texts
	}
	if head, tail := r.ClearLengths(); head+tail > 0 {
		return nil
	}
	texts := make([]string, len(v.texts))
	for i, text := range v.texts {
		texts[i], _ = cipher.Reverse{}.Decrypt(text) // it cannot fail
	}
	return texts
}

// MayHoldShape reports whether the view's texts have the signs of a flag, an address or coordinates.
func (v *View) MayHoldShape() bool { return slices.ContainsFunc(v.texts, verbatim.MayHoldShape) }

// MayBeShape is MayHoldShape for texts so short that they may be little else.
func (v *View) MayBeShape() bool { return v.size < SampleBytes && v.MayHoldShape() }

// styleUnder returns how to read a text under some layers. A code may have no way to write a word space.
func (s *Set) styleUnder(stack layer.Peeled) script.Style {
	const usualWord = 6
	style := s.Style
	if stack.Steps == nil || len(stack.Text) <= usualWord || style.Spacing != "" || strings.Contains(strings.TrimSpace(stack.Text), " ") {
		return style
	}
	if kind, err := cipher.Lookup(stack.Steps.Kind()); err == nil && !kind.HidesLayout {
		style.Spacing = "none"
	}
	return style
}

func (s *Set) add(texts []string, stack layer.Peeled) error {
	options, err := script.Read(texts, s.styleUnder(stack), s.clearGain)
	for _, o := range options {
		if o.Style.IsRaw() && len(texts[0]) < SampleBytes && verbatim.MayHoldShape(texts[0]) {
			o.LogPrior += -1 - rawLogPrior(options) // only this reading sees a flag or an address whole
		}
		s.Views = append(s.Views, &View{Option: o, Layers: stack.Steps, LogPrior: o.LogPrior + stack.LogOdds, set: s, texts: texts, cover: stack.Cover, size: size(texts)})
	}
	return err
}

func size(texts []string) (bytes int) {
	for _, text := range texts {
		bytes += len(text)
	}
	return bytes
}

// rawLogPrior returns that of the likeliest raw reading, or -1 if that is less.
func rawLogPrior(options []script.Option) float64 {
	return min(options[slices.IndexFunc(options, func(o script.Option) bool { return o.Style.IsRaw() })].LogPrior, -1)
}
