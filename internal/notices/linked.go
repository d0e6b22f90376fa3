package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
)

// A work is a module, or Go itself.
type work struct {
	name, root string
	// packages are the folders below root that are linked.
	packages []string
}

// releasedWorks lists what is linked for any target of scripts/release, or into the static site.
func releasedWorks() ([]work, error) {
	targets, err := os.ReadFile("scripts/targets")
	if err != nil {
		return nil, err
	}
	programs := map[string]string{"js/wasm": "./internal/site/solver"}
	for target := range strings.FieldsSeq(string(targets)) {
		programs[target] = "./cmd/kindi"
	}
	byName := map[string]work{}
	for target, program := range programs {
		if err := addLinked(byName, target, program); err != nil {
			return nil, fmt.Errorf("%s for %s: %w", program, target, err)
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b work) int { return strings.Compare(a.name, b.name) }), nil
}

// goItself has no version, so that the notices do not depend on who writes them.
const goItself = "Go, with its standard library and wasm_exec.js"

func addLinked(byName map[string]work, target, program string) error {
	system, processor, _ := strings.Cut(target, "/")
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Root,Module", program)
	list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	listed, err := list.Output()
	if err != nil {
		return err
	}
	for packages := json.NewDecoder(bytes.NewReader(listed)); packages.More(); {
		var p struct {
			ImportPath, Root string
			Module           *struct {
				Path, Version string
				Main          bool
			}
		}
		if err := packages.Decode(&p); err != nil {
			return err
		}
		name, folder := goItself, path.Join("src", p.ImportPath)
		if m := p.Module; m != nil && m.Main {
			continue
		} else if m != nil {
			name, folder = m.Path+" "+m.Version, path.Join(".", strings.TrimPrefix(p.ImportPath, m.Path))
		}
		byName[name] = work{name, p.Root, append(byName[name].packages, folder)}
	}
	return nil
}
