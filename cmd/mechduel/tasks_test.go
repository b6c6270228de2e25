//go:build !js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// tracedCall is one call from the browser into the page, with its times in microseconds.
type tracedCall struct {
	Name    string  `json:"name"`
	Elapsed float64 `json:"dur"`
	Working float64 `json:"tdur"`
}

// reportLongestTask gives the longest call into the game while it does something and comes to rest: by the clock,
// and by the processor's time, which leaves out any wait for a software graphics driver on the same cores.
func (t *tab) reportLongestTask(b *testing.B, during string, do func()) {
	var longest tracedCall
	complete := make(chan bool, 1)
	listening, stop := context.WithCancel(t.ctx)
	defer stop()
	err := chromedp.Listen(listening, func(event any) {
		switch e := event.(type) {
		case *tracing.EventDataCollected:
			for _, raw := range e.Value {
				var call tracedCall
				if json.Unmarshal(raw, &call) == nil && call.Name == "FunctionCall" {
					longest.Elapsed = max(longest.Elapsed, call.Elapsed)
					longest.Working = max(longest.Working, call.Working)
				}
			}
		case *tracing.EventTracingComplete:
			complete <- true
		}
	})
	timeline := &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}}
	_, startErr := chromedp.Call(t.ctx, tracing.Start, tracing.StartParams{TraceConfig: timeline})
	do()
	time.Sleep(3 * time.Second)
	_, endErr := chromedp.Call(t.ctx, tracing.End, cdp.Empty{})
	if err := errors.Join(err, startErr, endErr); err != nil {
		b.Fatal(err)
	}
	<-complete
	b.ReportMetric(longest.Elapsed/1000, "clock-ms-"+during)
	b.ReportMetric(longest.Working/1000, "cpu-ms-"+during)
}

// BenchmarkBrowserTasks measures how long the game keeps a page's one thread.
func BenchmarkBrowserTasks(b *testing.B) {
	for b.Loop() {
		page := launch(b).newTab()
		page.open()
		time.Sleep(3 * time.Second) // for the title's art
		page.reportLongestTask(b, "opening", func() {
			page.press("q")
			page.await(titled("Turn 1"))
		})
		page.reportLongestTask(b, "threat", func() { page.press("i", "j") })
		page.press("i")
		page.reportLongestTask(b, "champion", func() { page.pressUntil(titled("Turn 5"), "k") })
	}
}
