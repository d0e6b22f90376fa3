package web

import (
	"net/http"

	"kindi"
	"kindi/cipher"
	"kindi/lab"
)

// A catalog is what the page offers in its menus.
type catalog struct {
	Languages   []language     `json:"languages"`
	SolveKinds  []string       `json:"solve_kinds"`
	MakeKinds   []string       `json:"make_kinds"`
	Examples    []example      `json:"examples"`
	LabDefaults []lab.Settings `json:"lab_defaults"`
	MaxBody     int            `json:"max_body"`
}

type language struct {
	Code string `json:"code"`
	Name string `json:"name"`
}

type example struct {
	Name       string `json:"name"`
	Ciphertext string `json:"ciphertext"`
}

func (s *Server) catalog(w http.ResponseWriter, r *http.Request) error {
	c := catalog{
		SolveKinds: kindi.Kinds(), MakeKinds: cipher.Kinds(), MaxBody: maxBody,
		LabDefaults: []lab.Settings{lab.Defaults(lab.Metropolis), lab.Defaults(lab.Climb)},
	}
	for _, m := range s.config.Models {
		c.Languages = append(c.Languages, language{m.Language(), m.Name()})
	}
	for _, e := range examples {
		made, err := s.encrypt(r.Context(), e.order)
		if err != nil {
			return err
		}
		c.Examples = append(c.Examples, example{e.name, made.Ciphertext})
	}
	return writeJSON(w, c)
}
