package ops

import (
	"context"
	"math"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/starshot/starshot/bot/internal/chat"
)

const probeTimeout = 2 * time.Second

// Metrics counts what the bot does.
type Metrics struct {
	requests   *prometheus.CounterVec
	answerTime prometheus.Histogram
	reconnects prometheus.Counter
	checks     *prometheus.CounterVec
	checkTime  prometheus.Histogram
}

// NewMetrics returns metrics that nothing serves yet.
func NewMetrics() *Metrics {
	return &Metrics{
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "starshot_requests_total",
			Help: "Commands and presses, by name and outcome."}, []string{"command", "outcome"}),
		answerTime: prometheus.NewHistogram(prometheus.HistogramOpts{Name: "starshot_answer_seconds",
			Help: "Time from a request's arrival until its answer was delivered."}),
		reconnects: prometheus.NewCounter(prometheus.CounterOpts{Name: "starshot_gateway_reconnects_total",
			Help: "Gateway connections that were lost or could not be made."}),
		checks: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "starshot_checks_total",
			Help: "Solutions handed in to be run, by language and outcome."}, []string{"language", "outcome"}),
		checkTime: prometheus.NewHistogram(prometheus.HistogramOpts{Name: "starshot_check_seconds",
			Help: "Time from handing a solution in until its verdict.", Buckets: prometheus.ExponentialBuckets(1, 2, 10)}),
	}
}

// Observe counts a request.
func (m *Metrics) Observe(name string, outcome chat.Outcome, took time.Duration) {
	m.requests.WithLabelValues(name, string(outcome)).Inc()
	m.answerTime.Observe(took.Seconds())
}

// ObserveCheck counts a solution that was handed in to be run.
func (m *Metrics) ObserveCheck(language, outcome string, took time.Duration) {
	m.checks.WithLabelValues(language, outcome).Inc()
	m.checkTime.Observe(took.Seconds())
}

// Reconnecting counts a lost gateway connection.
func (m *Metrics) Reconnecting() { m.reconnects.Inc() }

// Probes asks the rest of the bot how it is.
type Probes struct {
	Health     func(context.Context) error
	OpenTables func(context.Context) (int, error)
	// WaitingChecks is nil if no solution is run.
	WaitingChecks func() int
}

// Serve answers /healthz and /metrics until ctx ends.
func (m *Metrics) Serve(ctx context.Context, listener net.Listener, probes Probes) {
	openTables := func() (int, error) {
		ctx, cancel := context.WithTimeout(ctx, probeTimeout)
		defer cancel()
		return probes.OpenTables(ctx)
	}
	gauge := prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "starshot_open_tables", Help: "Lobbies and running games, in all copies.",
	},
		func() float64 {
			if count, err := openTables(); err == nil {
				return float64(count)
			}
			return math.NaN()
		})
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.requests, m.answerTime, m.reconnects, m.checks, m.checkTime, gauge,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))

	if probes.WaitingChecks != nil {
		waiting := prometheus.GaugeOpts{Name: "starshot_checks_waiting", Help: "Solutions in this copy's line."}
		registry.MustRegister(prometheus.NewGaugeFunc(waiting, func() float64 { return float64(probes.WaitingChecks()) }))
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		ctx, cancel := context.WithTimeout(ctx, probeTimeout)
		defer cancel()
		if err := probes.Health(ctx); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		} else {
			_, _ = w.Write([]byte("ok\n"))
		}
	})
	server := &http.Server{Handler: mux, ReadTimeout: 5 * time.Second, WriteTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	_ = server.Serve(listener) // it returns only once closed
}
