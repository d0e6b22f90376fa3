// Command notices prints the licences of all that a release links. From the root of the repository:
//
//	go run ./internal/notices > THIRD_PARTY_NOTICES
package main

import (
	"fmt"
	"log"
	"strings"
)

const preface = `THIRD-PARTY NOTICES

The kindi program and the static site's solver hold parts of the works below.
LICENSE covers Kindi's own code, and NOTICE its language models.
This file is written by: go run ./internal/notices

The program's plots use the Liberation fonts and the Go fonts, and are based in
part on the work of the FreeType Team, whose code is used under the FreeType
License. Portions of this software are copyright © 2010 The FreeType Project
(www.freetype.org). All rights reserved.
`

func main() {
	log.SetFlags(0)
	works, err := releasedWorks()
	if err != nil {
		log.Fatal(err)
	}
	text, err := notices(works)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := fmt.Print(text); err != nil {
		log.Fatal(err)
	}
}

// notices quotes each licence once, under the names of all the files that hold it.
func notices(works []work) (string, error) {
	var texts []string
	holders := map[string]string{}
	for _, w := range works {
		licences, err := w.licences()
		if err != nil {
			return "", err
		}
		for _, l := range licences {
			if holders[l.text] == "" {
				texts = append(texts, l.text)
			}
			holders[l.text] += fmt.Sprintf("%s: %s\n", w.name, l.file)
		}
	}
	var out strings.Builder
	out.WriteString(preface)
	rule := strings.Repeat("=", 80)
	for _, text := range texts {
		fmt.Fprintf(&out, "\n\n%s\n%s%[1]s\n\n%[3]s\n", rule, holders[text], text)
	}
	return out.String(), nil
}
