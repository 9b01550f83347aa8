//go:build unix

package wholefile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAFileChangesOnlyOnCommit(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "out"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	expect := func(want string) {
		t.Helper()
		got, _ := os.ReadFile(path)
		info, _ := os.Stat(path)
		if entries, _ := os.ReadDir(dir); string(got) != want || info.Mode() != 0o600 || len(entries) != 2 {
			t.Errorf("%q with mode %v among %v, want %q", got, info.Mode(), entries, want)
		}
	}
	f, err := Create(path)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := f.Write([]byte("half")); err != nil {
		t.Fatal(err)
	}
	f.Discard()
	expect("old")

	if err := Write(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	expect("new")
}

func TestErrorsNameTheUsersFile(t *testing.T) {
	dir := t.TempDir()
	for path, cause := range map[string]string{dir: "is a directory", filepath.Join(dir, "no", "out"): "no such file or directory"} {
		if err := Write(path, nil); err == nil || err.Error() != "cannot write "+path+": "+cause {
			t.Errorf("got %v", err)
		}
	}
}
