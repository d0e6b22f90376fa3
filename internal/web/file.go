package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"kindi/internal/textfile"
)

// decodeFile turns the bytes of a dropped file into text, as the command does.
func decodeFile(w http.ResponseWriter, r *http.Request) error {
	file, err := readBody(r)
	if err != nil {
		return err
	}
	text, err := textfile.ReadAll(bytes.NewReader(file), "", maxBody)
	if errors.Is(err, textfile.ErrEncoding) {
		return fmt.Errorf("%w; save it as UTF-8, or paste its text", err)
	} else if err != nil {
		return err
	}
	return writeJSON(w, map[string]string{"text": text})
}
