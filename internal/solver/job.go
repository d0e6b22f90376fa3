package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/attack/families"
	"kindi/internal/layer"
	"kindi/internal/lm"
	"kindi/internal/plan"
	"kindi/internal/rank"
	"kindi/internal/view"
)

// A Job is a request, and how to go about it.
type Job struct {
	view.Request
	// Language, if set, keeps only the model with this code or name.
	Language string
	Effort   float64
	Cores    int
	// Top is the most alternatives: 0 for a few close ones, and a negative number for none.
	Top    int
	Detail bool
	// Progress, if set, is given the first text's answer so far, and the share of the budget spent.
	Progress func(best Answer, spent float64)

	// spent, if set, is the effort that the searches of a paste have taken between them.
	spent *float64
}

// ErrUnknownLanguage is wrapped by the error for a language that no model has.
var ErrUnknownLanguage = errors.New("unknown language")

// Views returns the views of the job's texts.
func (j *Job) Views() (*view.Set, error) {
	r := j.Request
	r.Models = slices.DeleteFunc(slices.Clone(j.Models), func(m *lm.Model) bool { return !j.wants(m) })
	if len(r.Models) > 0 {
		return view.New(r)
	}
	var codes []string
	for _, m := range j.Models {
		codes = append(codes, m.Info().Language)
	}
	return nil, fmt.Errorf("%w %q: the languages are %s", ErrUnknownLanguage, j.Language, strings.Join(codes, ", "))
}

func (j *Job) wants(m *lm.Model) bool {
	return j.Language == "" || strings.EqualFold(j.Language, m.Info().Language) || strings.EqualFold(j.Language, m.Info().Name)
}

// Families returns those that the job may be of.
func (j *Job) Families() []*attack.Family {
	return slices.DeleteFunc(slices.Clone(families.All), func(f *attack.Family) bool {
		inside := layer.IsKind(j.Kind) && slices.Contains(f.Kinds, "plain")
		return j.Kind != "" && !f.Takes(j.Kind) && !inside || len(j.Texts) > 1 && isByPlace(f.Kinds[0])
	})
}

func isByPlace(name string) bool {
	kind, err := cipher.Lookup(name)
	return err == nil && kind.ByPlace
}

// An outcome is what a job has found.
type outcome struct {
	*Job
	*plan.State
	set     *view.Set
	ranking rank.Ranking
}
