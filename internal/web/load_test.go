package web

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"kindi"
)

// Half of the clients send easy puzzles, and half send noise.
const clientsOfEachKind = 25

// No hard search can run until every easy puzzle is answered, so this would
// hang if an easy one waited behind a hard one.
func TestEasyPuzzlesPassHardOnes(t *testing.T) {
	clients := clientsOfEachKind
	if testing.Short() {
		clients = 3
	}
	s := newSite(t, Config{Searches: 1})
	client := func(line object, want string) func() {
		return func() {
			if status, reply := s.post(t, "/api/solve", line); status != 0 && reply != want {
				t.Errorf("a client gets %d %.200s\nwant %.200s", status, reply, want)
			}
		}
	}
	easyLine := object{"ciphertext": ferryCipher}
	easyClient, hardClient := client(easyLine, jsonl(t, easyLine)), client(briefNoise(2), jsonl(t, briefNoise(2)))

	release := block(t, s.long)
	var easy, hard sync.WaitGroup
	t.Cleanup(hard.Wait) // if the test ends early
	for range clients {
		hard.Go(hardClient)
	}
	eventually(t, "the hard puzzles queue", func() bool { return s.long.present.Load() == int64(1+clients) })
	for range clients {
		easy.Go(easyClient)
	}
	easy.Wait()
	release()
	hard.Wait()
	s.waitUntilIdle(t)
}

func TestEasyPuzzlePassesAFullQuickLane(t *testing.T) {
	s := newSite(t, Config{})
	s.quick, s.glanceTime = newLane(1, 0), patience
	block(t, s.quick)
	if got := ask[kindi.Result](t, s, "/api/solve", object{"ciphertext": ferryCipher}); got.Plaintext != ferryPlain {
		t.Errorf("an easy puzzle gets %q", got.Plaintext)
	}
}

// BenchmarkOverhead takes turns among the library, the handler and a client, so that all meet the same machine.
func BenchmarkOverhead(b *testing.B) {
	s := newSite(b, Config{})
	for name, text := range map[string]string{"easy": ferryCipher, "noise": noise(1)} {
		b.Run(name, func(b *testing.B) {
			var library, handler, socket timings
			for b.Loop() {
				library.add(func() {
					if _, err := kindi.Solve(b.Context(), text, kindi.Options{Models: s.config.Models}); err != nil {
						b.Fatal(err)
					}
				})
				handler.add(func() {
					r := httptest.NewRequest("POST", s.url+"/api/solve", bytes.NewReader(encoded(object{"ciphertext": text})))
					s.ServeHTTP(httptest.NewRecorder(), r)
				})
				socket.add(func() { s.mustSolve(b, text) })
			}
			b.ReportMetric(library.quantile(0.5), "library-ms")
			b.ReportMetric(handler.quantile(0.5)-library.quantile(0.5), "handler-adds-ms")
			b.ReportMetric(socket.quantile(0.5)-library.quantile(0.5), "socket-and-handler-add-ms")
		})
	}
}

// BenchmarkLoad runs for as long as it takes to answer each client's noise once
// an iteration. Meanwhile each other client sends an easy puzzle twice a second.
func BenchmarkLoad(b *testing.B) {
	s := newSite(b, Config{Timeout: DefaultTimeout})
	var easy, hard timings
	var heaps []float64
	var others sync.WaitGroup
	var cutShort atomic.Int64
	solve := func(text string) {
		if s.mustSolve(b, text) {
			cutShort.Add(1)
		}
	}
	done := make(chan struct{})
	for i := range clientsOfEachKind {
		others.Go(func() {
			time.Sleep(time.Duration(i) * 500 * time.Millisecond / clientsOfEachKind) // out of step with each other
			repeat(done, 500*time.Millisecond, func() { easy.add(func() { solve(ferryCipher) }) })
		})
	}
	others.Go(func() { repeat(done, time.Second, func() { heaps = append(heaps, liveHeap()) }) })
	for b.Loop() {
		var clients sync.WaitGroup
		for i := range clientsOfEachKind {
			clients.Go(func() { hard.add(func() { solve(noise(uint64(i))) }) })
		}
		clients.Wait()
	}
	close(done)
	others.Wait()
	b.ReportMetric(float64(len(easy.all)+len(hard.all)), "answers")
	b.ReportMetric(float64(cutShort.Load()), "cut-short")
	b.ReportMetric(easy.quantile(0.5), "easy-p50-ms")
	b.ReportMetric(easy.quantile(0.95), "easy-p95-ms")
	b.ReportMetric(easy.quantile(1), "easy-max-ms")
	b.ReportMetric(hard.quantile(0.5), "noise-p50-ms")
	b.ReportMetric(slices.Max(heaps[:len(heaps)/2+1]), "first-half-peak-MB")
	b.ReportMetric(slices.Max(heaps[len(heaps)/2:]), "second-half-peak-MB")
}

func (s site) mustSolve(b *testing.B, text string) (cutShort bool) {
	status, reply := s.post(b, "/api/solve", object{"ciphertext": text})
	if status != http.StatusOK {
		b.Errorf("%d %s", status, reply)
	}
	return strings.Contains(reply, `"interrupted":true`)
}

func repeat(done <-chan struct{}, pause time.Duration, action func()) {
	for {
		select {
		case <-done:
			return
		case <-time.After(pause):
			action()
		}
	}
}

func liveHeap() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / (1 << 20)
}

// timings are in milliseconds.
type timings struct {
	mutex sync.Mutex
	all   []float64
}

func (t *timings) add(work func()) {
	start := time.Now()
	work()
	took := time.Since(start).Seconds() * 1000
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.all = append(t.all, took)
}

func (t *timings) quantile(q float64) float64 {
	slices.Sort(t.all)
	return t.all[int(q*float64(len(t.all)-1))]
}
