package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/gridlint/gridlint/cmd/internal/page"
)

//go:embed files
var embedded embed.FS

const (
	indexName = "index.html"
	// lookUpAddress, with a short link's name after it, gives that link's puzzle.
	lookUpAddress = "https://sudokupad.app/api/puzzle/"
)

// files holds contents by their paths.
type files map[string][]byte

func (f files) add(from fs.FS) error {
	return fs.WalkDir(from, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			f[path], err = fs.ReadFile(from, path)
		}
		return err
	})
}

// site is an index and one folder with all else. The folder is named for its
// contents, so no cache can pair a page with the engine of another version.
type site struct {
	index  []byte
	folder string
	files  files
}

var (
	ownFile = regexp.MustCompile(`(href|src)="([\w.]+)"`)
	// engineTag is how the page knows to use the engine, and how an earlier site is told from other files.
	engineTag = regexp.MustCompile(`<meta name="gridlint-engine" content="(gridlint-[0-9a-f]{12})/`)
)

func assemble(engine files, offline bool) (site, error) {
	own, err := fs.Sub(embedded, "files")
	if err != nil {
		return site{}, err
	}
	all := maps.Clone(engine)
	if err := errors.Join(all.add(page.Files), all.add(own)); err != nil {
		return site{}, err
	}
	index := all[indexName]
	delete(all, indexName)
	hash := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(all)) {
		fmt.Fprintf(hash, "%s %d %s", path, len(all[path]), all[path])
	}
	folder := fmt.Sprintf("gridlint-%x", hash.Sum(nil)[:6])

	lookUp := lookUpAddress
	if offline {
		lookUp = ""
	}
	// A file host sets no headers, so the policy stands in the page.
	tags := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s; script-src 'self' 'wasm-unsafe-eval'">
<meta name="gridlint-engine" content="%s/%s" data-size="%d" data-look-up="%s">
<title>`, page.Policy, folder, engineName, len(all[engineName]), lookUp)
	index = ownFile.ReplaceAll(index, []byte(`$1="`+folder+`/$2"`))
	return site{bytes.Replace(index, []byte("<title>"), []byte(tags), 1), folder, all}, nil
}

// earlierFolder names the folder of a site that dir already holds, if it does.
// An index that is someone else's is an error, so that it is not overwritten.
func earlierFolder(dir string) (string, error) {
	path := filepath.Join(dir, indexName)
	index, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	tag := engineTag.FindSubmatch(index)
	if tag == nil {
		return "", fmt.Errorf("%s is not gridlint's, and would be overwritten; choose another folder", path)
	}
	return string(tag[1]), nil
}

// write replaces an earlier site, and leaves any other file in dir alone.
func (s site) write(dir string) error {
	earlier, err := earlierFolder(dir)
	if err != nil {
		return err
	}
	for name, data := range s.files {
		path := filepath.Join(dir, s.folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(dir, indexName), s.index, 0o644); err != nil {
		return err
	}
	if earlier == "" || earlier == s.folder {
		return nil
	}
	return os.RemoveAll(filepath.Join(dir, earlier))
}
