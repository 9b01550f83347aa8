package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var closeChromium = func() {}

// chromium starts one browser for all the tests. It is nil if none is installed.
var chromium = sync.OnceValues(func() (context.Context, error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, _ := exec.LookPath(name); path != "" {
			// The sandbox does not start as root, which is how containers run tests.
			allocator, release := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
				chromedp.ExecPath(path), chromedp.NoSandbox, chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
				chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
			ctx, cancel := chromedp.NewContext(allocator)
			closeChromium = func() { cancel(); release() }
			return ctx, chromedp.Do(ctx)
		}
	}
	return nil, nil
})

func TestMain(m *testing.M) {
	status := m.Run()
	closeChromium()
	closeFileHost()
	os.Exit(status)
}

// tab has the page open. Its test fails if the page throws, breaks its policy
// or asks for anything from elsewhere.
type tab struct {
	*testing.T
	ctx context.Context
}

func needChromium(t *testing.T) context.Context {
	t.Helper()
	parent, err := chromium()
	if parent == nil {
		t.Skip("Chromium is not installed")
	}
	if err != nil {
		t.Fatal(err)
	}
	return parent
}

func open(t *testing.T, adjustments ...func(*server)) tab {
	t.Helper()
	return start(t, adjustments...).open(t)
}

func (s *site) open(t *testing.T) tab {
	t.Helper()
	return visit(t, "http://"+s.host+"/")
}

func visit(t *testing.T, address string) tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(needChromium(t))
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	origin := strings.Join(strings.Split(address, "/")[:3], "/") + "/"
	var watchers sync.WaitGroup
	watchers.Go(func() {
		for m, err := range messages {
			// A refusal by the server is logged too, and the page shows it.
			if err == nil && m.Source != "network" && (m.Type == chromedp.ConsoleException || m.Type == chromedp.ConsoleError) {
				t.Errorf("console: %s", m.Text)
			}
		}
	})
	watchers.Go(func() {
		for r, err := range requests {
			if err == nil && !strings.HasPrefix(strings.TrimPrefix(r.Request.URL, "blob:"), origin) {
				t.Errorf("request for %s", r.Request.URL)
			}
		}
	})
	t.Cleanup(func() { cancel(); watchers.Wait() })
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(address))
	b.must(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	b.must(chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	}))
	b.until(`$('#gallery button')`)
	return b
}

func (b tab) must(_ any, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	b.must(nil, chromedp.Do(ctx, steps...))
}

// value evaluates an expression, which may use $, $$ and await, to text.
func (b tab) value(expression string) string {
	b.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](
		`(async ($, $$) => String(`+expression+`))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])`, chromedp.EvalAwaitPromise))
	b.must(text, err)
	return text
}

func (b tab) expect(expression, want string) {
	b.Helper()
	if got := b.value(expression); got != want {
		b.Errorf("%s is %.300q, want %q", expression, got, want)
	}
}

func (b tab) eventually(what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("still waiting for %s; the page says:\n%s", what, b.value(`document.body.innerText`))
		}
	}
}

func (b tab) until(condition string) {
	b.Helper()
	b.eventually(condition, func() bool { return b.value(`Boolean(`+condition+`)`) == "true" })
}

// sees waits until a text is visible within an element.
func (b tab) sees(selector, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`$$(%q).some(e => e.checkVisibility() && e.innerText.toLowerCase().includes(%q))`, selector, strings.ToLower(text)))
}

// verdict waits for a check to finish.
func (b tab) verdict(status string) {
	b.Helper()
	b.until(fmt.Sprintf(`$('#verdict').dataset.status === %q && $('#result').ariaBusy === 'false'`, status))
}

// settled holds when no work is under way, whose end could move what is about to be clicked.
const settled = `$('#result').ariaBusy !== 'true' && $$('.meter').every(meter => meter.hidden)`

func (b tab) click(selector string) {
	b.Helper()
	b.until(fmt.Sprintf(`$(%q)?.checkVisibility() && %s`, selector, settled))
	b.clickAtOnce(selector)
}

func (b tab) clickAtOnce(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// choose clicks the button that has a text, once there is one.
func (b tab) choose(text string) {
	b.Helper()
	b.until(fmt.Sprintf(`$$('button').some(e => e.checkVisibility() && e.textContent.includes(%q)) && %s`, text, settled))
	b.do(chromedp.Click(`//button[contains(., "` + text + `")]`))
}

func (b tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
}

// tabTo presses Tab until an element has the focus.
func (b tab) tabTo(selector string) {
	b.Helper()
	for presses := 0; b.value(fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) != "true"; presses++ {
		if b.press(kb.Tab); presses > 40 {
			b.Fatal("Tab does not reach", selector)
		}
	}
}

// downloads gives a function that clicks a button, and waits for a file of some name.
func (b tab) downloads() func(selector, name string) []byte {
	dir := b.TempDir()
	b.must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
	}))
	return func(selector, name string) (data []byte) {
		b.Helper()
		b.click(selector)
		b.eventually(name, func() bool {
			data, _ = os.ReadFile(filepath.Join(dir, name))
			return len(data) > 0
		})
		return data
	}
}

func (b tab) press(keys string) {
	b.Helper()
	keys, enter := strings.CutSuffix(keys, kb.Enter)
	b.do(chromedp.KeyEvent(keys))
	if enter {
		// KeyEvent would type the line break even if the page prevented it.
		b.must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", Text: "\r"}))
	}
}

// paste goes through the real clipboard.
func (b tab) paste(text string) {
	b.Helper()
	b.value(`await navigator.clipboard.writeText(` + strconv.Quote(text) + `)`)
	b.must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{"paste"}}))
}

func (b tab) drop(files ...string) {
	b.Helper()
	for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		b.must(chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: step, X: 300, Y: 30, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: files, DragOperationsMask: 1},
		}))
	}
}

func (b tab) prefer(scheme string) {
	b.Helper()
	b.must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	}))
}
