// Package wholefile writes a file whole or not at all.
package wholefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File takes the place of another once it is committed.
type File struct {
	file *os.File
	// name is as the user gave it. target is what Commit replaces, if anything.
	name, target string
}

// Create starts a file. A device or a pipe cannot be replaced, so it is written directly.
func Create(name string) (*File, error) {
	f := &File{name: name}
	old, err := os.Stat(name)
	exists := err == nil
	if exists {
		// A rename would go through even if the file is write-protected.
		if f.file, err = os.OpenFile(name, os.O_WRONLY, 0); err != nil || !old.Mode().IsRegular() {
			return f, f.explain(err)
		}
		f.file.Close()
	}
	linked, _ := filepath.EvalSymlinks(name)
	f.target = cmp.Or(linked, name)
	draft := filepath.Join(filepath.Dir(f.target), ".gridlint-"+rand.Text())
	if f.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil && exists {
		// Some file systems have no permissions to keep.
		_ = f.file.Chmod(old.Mode().Perm())
	}
	return f, f.explain(err)
}

func (f *File) Write(data []byte) (int, error) {
	n, err := f.file.Write(data)
	return n, f.explain(err)
}

// Commit puts the file in place.
func (f *File) Commit() error {
	if f.target == "" {
		return f.explain(f.file.Close())
	}
	if err := cmp.Or(f.file.Sync(), f.file.Close()); err != nil {
		return f.explain(err)
	}
	return f.explain(os.Rename(f.file.Name(), f.target))
}

// Discard drops what has not been committed.
func (f *File) Discard() {
	f.file.Close()
	if f.target != "" {
		os.Remove(f.file.Name())
	}
}

// explain names the user's file in place of the draft.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot write %s: %w", f.name, err)
}

// Write makes a file hold the data.
func Write(name string, data []byte) error {
	f, err := Create(name)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Commit()
}
