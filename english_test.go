package kindi_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"kindi/model/builtin"
)

func TestProgramCanLeaveEnglishOut(t *testing.T) {
	if testing.Short() {
		t.Skip("this builds a program")
	}
	program := filepath.Join(t.TempDir(), "german.exe")
	if said, err := exec.Command("go", "build", "-tags", "kindi_no_english", "-o", program, "./testdata/german").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	info, err := os.Stat(program)
	if err != nil {
		t.Fatal(err)
	}
	if info.Size() >= int64(builtin.English().Size()) {
		t.Errorf("the program has %d bytes, which is room for English", info.Size())
	}
	printed, err := exec.Command(program).Output()
	german, unset, _ := strings.Cut(string(printed), "\n")
	if err != nil || german != "Wir treffen uns morgen am alten Bahnhof. <nil>" || !strings.Contains(unset, "set Models") {
		t.Errorf("it prints %q (%v)", printed, err)
	}
}
