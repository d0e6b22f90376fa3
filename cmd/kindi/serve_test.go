//go:build unix

package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestServePrintsItsAddressAndNothingElse(t *testing.T) {
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), "kindi", "serve", "--addr", "127.0.0.1:0")
	cmd.Stderr = &complaints
	pipe, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	out := bufio.NewReader(pipe)
	address, _ := out.ReadString('\n')
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("the address is %q", address)
	}
	for line, want := range map[string]string{`{"ciphertext": "Phhw ph dw wkh ploo"}`: "Meet me at the mill", "a secret": "not JSON"} {
		response, err := http.Post(strings.TrimSpace(address)+"api/solve", "application/json", strings.NewReader(line))
		if err != nil {
			t.Fatal(err)
		}
		if reply, _ := io.ReadAll(response.Body); !strings.Contains(string(reply), want) {
			t.Errorf("%s gets %s", line, reply)
		}
		response.Body.Close()
	}
	cmd.Process.Signal(os.Interrupt)
	rest, _ := io.ReadAll(out)
	if err := cmd.Wait(); err != nil || len(rest)+complaints.Len() > 0 {
		t.Errorf("kindi ends with %v, prints %q and says %q", err, rest, &complaints)
	}
}
