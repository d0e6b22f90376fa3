package solver

import (
	"fmt"
	"strings"

	"kindi/cipher"
	"kindi/internal/identify"
	"kindi/internal/lm"
	"kindi/internal/rank"
	"kindi/internal/view"
)

// conclude lowers a verdict for what the ranking cannot see, and names a next step unless it is Solved.
func (o *outcome) conclude(a *Answer) {
	best := o.ranking[0]
	switch {
	case a.Verdict == rank.Unsolved:
		a.Advice = o.adviseUnsolved()
	case len(a.Unread) > 0:
		a.Verdict, a.Advice = rank.Uncertain, adviseUnread(a)
	case best.IsSalad() || isPlain(best) && len(best.View.Layers) == 0 && best.View.HasRoomToHide():
		a.Verdict = rank.Uncertain
		a.Advice = "The text is not enciphered, but is not ordinary prose either. It may hide a message in its initials, its case, its numbers or its choice of words: solve that on its own."
	case best.View.HasUnreadCover():
		a.Verdict = rank.Uncertain
		a.Advice = "This is hidden in the case of a cover text, whose own letters do not read. They may be a cipher too: solve them in lower case, and try this as their key."
	case best.Style == lm.Enumeration && best.Reorders() && a.Verdict == rank.Solved:
		a.Verdict = rank.Uncertain
		a.Advice = "The key reorders the text, yet its words make no sentences. They may be in another order: try reading them from the last to the first."
	case a.Verdict == rank.Uncertain && o.Interrupted:
		a.Advice = stoppedAdvice
	case a.Verdict == rank.Uncertain:
		a.Advice = "Other readings are possible. Compare the alternatives, and add a hint, a crib or more text under the same key."
	}
}

const stoppedAdvice = "The search was stopped before it had looked far. Give it more time."

func adviseUnread(a *Answer) string {
	first := a.Unread[0]
	where := fmt.Sprintf("%d characters on line %d, from %q", first.To-first.From, first.Line, first.opening(a.Plaintext))
	if more := len(a.Unread) - 1; more > 0 {
		where += fmt.Sprintf(", nor %d more", more)
	}
	if first.Clear {
		return "The key does not fit " + where + ". That part reads as it stands in the ciphertext: take it out and solve the rest."
	}
	return "The key does not fit " + where + ". That part may be under another key: solve it on its own."
}

func (o *outcome) adviseUnsolved() string {
	if o.Interrupted {
		return stoppedAdvice
	}
	return layersPeeled(o.set) + advise(o.set, len(o.set.Views[0].Reading().Text), o.kindsLeft())
}

// advise says what the statistics of a text suggest, and what to try.
func advise(set *view.Set, symbols int, kinds []Chance) string {
	const fewSymbols, worthNaming = 30, 0.15
	if look := looksLike(set); look != "" {
		return look
	}
	if symbols < fewSymbols {
		return fmt.Sprintf("%d symbols are too few to tell much. Add more text under the same key, a hint or a crib.", symbols)
	}
	if kinds[0].Kind == identify.Unknown {
		return "The statistics fit no cipher that Kindi solves. They are those of random text, a one-time pad or a machine cipher such as Enigma. Check that the text is whole, and look for its key or its source."
	}
	var names []string
	for i, c := range kinds {
		if kind, err := cipher.Lookup(c.Kind); err == nil && (i == 0 || c.Probability > worthNaming) {
			names = append(names, fmt.Sprintf("%s (%.0f%%)", kind.Label, 100*c.Probability))
		}
	}
	return fmt.Sprintf("The statistics suggest %s. Try the kind %s with a higher effort, a crib, or a model of another language.", strings.Join(names, " or "), kinds[0].Kind)
}
