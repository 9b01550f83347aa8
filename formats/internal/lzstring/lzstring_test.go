package lzstring

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

const roomy = 1 << 20

func TestKnownVectors(t *testing.T) {
	for text, data := range map[string]string{
		"": "Q===", "a": "IZA=", "aaaa": "IY5A", "abab": "IYI1Q===", `{"size":9}`: "N4IgzglgXgpiBcBOAvkA", "é€😀": "JeGoJLwbgAe0A===",
	} {
		if got := Compress(text); got != data {
			t.Errorf("Compress(%q) = %s, want %s", text, got, data)
		}
		if got, _, err := Decompress(data+"). and more", roomy); got != text || err != nil {
			t.Errorf("Decompress(%s) = %q, %v", data, got, err)
		}
	}
}

func randomText(r *rand.Rand, length int) string {
	runes, text := []rune(`{}[]",:R1C29abc é€😀`), make([]rune, length)
	for i := range text {
		text[i] = runes[r.IntN(1+r.IntN(len(runes)))]
	}
	return string(text)
}

func TestBothAlphabetsRoundTrip(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for length := range 300 {
		text := randomText(r, length*length/30)
		uri := CompressURI(text)
		if strings.ContainsAny(uri, "/=") {
			t.Fatalf("%s is not in the URI alphabet", uri)
		}
		for _, data := range []string{Compress(text), uri} {
			if got, _, err := Decompress(data, roomy); got != text || err != nil {
				t.Fatalf("%q came back as %q, %v", text, got, err)
			}
		}
	}
}

func TestFailures(t *testing.T) {
	long := Compress(strings.Repeat("a", 1000))
	for _, c := range []struct {
		data  string
		limit int
		want  error
	}{
		{"", roomy, ErrCutShort}, {long[:len(long)/2], roomy, ErrCutShort}, {"w", roomy, ErrCorrupt},
		{long, 999, ErrTooLarge}, {long, 1000, nil},
	} {
		if _, _, err := Decompress(c.data, c.limit); !errors.Is(err, c.want) {
			t.Errorf("%.20s within %d: got %v, want %v", c.data, c.limit, err, c.want)
		}
	}
}

func TestRestoreSlashes(t *testing.T) {
	r, tried := rand.New(rand.NewPCG(3, 4)), 0
	for range 60 {
		// A character with many bits set is the likeliest cause of a //.
		text := randomText(r, 1500) + "\uffff" + randomText(r, 1500) + "\u7fff" + randomText(r, 500)
		data := Compress(text)
		if !strings.Contains(data, "//") {
			continue
		}
		tried++
		if got, ok := RestoreSlashes(strings.ReplaceAll(data, "//", "/"), roomy, func(got string) bool { return got == text }); !ok || got != text {
			t.Errorf("%d lost slashes were not restored", strings.Count(data, "//"))
		}
	}
	if tried < 5 {
		t.Errorf("only %d texts had a // to lose", tried)
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add(`{"size":9}`)
	f.Add("JeGoJLwbgAe0A/b/c")
	f.Fuzz(func(t *testing.T, text string) {
		if got, _, err := Decompress(Compress(text), roomy); utf8.ValidString(text) && len(text) < roomy && (got != text || err != nil) {
			t.Fatalf("came back as %q, %v", got, err)
		}
		const limit = 500
		if got, read, _ := Decompress(text, limit); utf8.RuneCountInString(got) > limit || read > len(text) {
			t.Fatalf("read %d of %d characters, and gave %q", read, len(text), got)
		}
	})
}

func BenchmarkCodec(b *testing.B) {
	text := randomText(rand.New(rand.NewPCG(5, 6)), 10_000)
	data := Compress(text)
	b.Run("compress", func(b *testing.B) {
		for b.SetBytes(int64(len(text))); b.Loop(); {
			Compress(text)
		}
	})
	b.Run("decompress", func(b *testing.B) {
		for b.SetBytes(int64(len(text))); b.Loop(); {
			_, _, _ = Decompress(data, roomy)
		}
	})
}
