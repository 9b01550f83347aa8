package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func written(t *testing.T, dir, engine string, offline bool) (index string) {
	t.Helper()
	s, err := assemble(files{engineName: []byte(engine)}, offline)
	if err == nil {
		err = s.write(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(s.index)
}

func TestIndexNamesOnlyFilesBesideIt(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	names := regexp.MustCompile(`(?:href|src|engine" content)="([^"]+)"`).FindAllStringSubmatch(written(t, dir, "an engine", false), -1)
	if len(names) < 4 {
		t.Fatalf("the index names only %v", names)
	}
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(dir, name[1])); err != nil || !filepath.IsLocal(name[1]) {
			t.Errorf("%s cannot be had from a sub-path: %v", name[1], err)
		}
	}
}

func TestOfflineSiteNamesNoService(t *testing.T) {
	for _, offline := range []bool{false, true} {
		if index := written(t, t.TempDir(), "an engine", offline); strings.Contains(index, lookUpAddress) == offline {
			t.Errorf("with offline %v, the index is\n%.900s", offline, index)
		}
	}
}

func TestNewSiteReplacesOnlyTheOldOne(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "CNAME"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	first := written(t, dir, "engine 1", false)
	if written(t, dir, "engine 2", false) == first {
		t.Error("a new engine has the old one's address")
	}
	written(t, dir, "engine 2", false)
	if entries, _ := os.ReadDir(dir); len(entries) != 3 || entries[0].Name() != "CNAME" {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAnotherIndexIsKept(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, indexName), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := run(dir, 0, false)
	if kept, _ := os.ReadFile(filepath.Join(dir, indexName)); err == nil || string(kept) != "mine" {
		t.Errorf("got %v, and the index is %.40q", err, kept)
	}
}
