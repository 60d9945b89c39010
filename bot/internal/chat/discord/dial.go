package discord

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// newSession returns a session that neither caches, reconnects, logs nor calls the REST API by itself.
func (c *Client) newSession() (*discordgo.Session, error) {
	s, err := discordgo.New("Bot " + c.token)
	if err != nil {
		return nil, err
	}
	s.Client = &http.Client{Transport: gatewayStub{}}
	s.StateEnabled = false
	s.ShouldReconnectOnError = false
	s.LogLevel = -1 // its logs can hold tokens
	return s, nil
}

// gatewayStub answers the one call that a session makes, for the gateway's URL. The dialer replaces that URL anyway.
type gatewayStub struct{}

func (gatewayStub) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{
		StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://gateway.invalid"}`)),
	}, nil
}

// dialer connects to target in API v10, whatever URL discordgo asks for,
// and hands the connection to wrap above any TLS.
func (c *Client) dialer(ctx context.Context, target *url.URL, wrap func(net.Conn) net.Conn) *websocket.Dialer {
	return &websocket.Dialer{
		HandshakeTimeout: openTimeout,
		// This is the only hook that sees the request before it is sent.
		Proxy: func(r *http.Request) (*url.URL, error) {
			r.Host = target.Host
			r.URL.Host = target.Host
			r.URL.Path = strings.TrimSuffix(target.Path, "/") + "/"
			r.URL.RawQuery = "v=" + apiVersion + "&encoding=json"
			return nil, nil
		},
		NetDial: func(string, string) (net.Conn, error) {
			ctx, cancel := context.WithTimeout(ctx, openTimeout)
			defer cancel()
			conn, err := c.dial(ctx, target)
			if err != nil {
				return nil, err
			}
			return wrap(conn), nil
		},
	}
}

// dial goes through the proxy that REST calls would use.
// The websocket library can too, but only with TLS above the frame reader.
func (c *Client) dial(ctx context.Context, target *url.URL) (net.Conn, error) {
	asHTTP := &url.URL{Scheme: strings.Replace(target.Scheme, "ws", "http", 1), Host: target.Host}
	proxy, err := c.proxy(&http.Request{URL: asHTTP})
	if err != nil {
		return nil, errors.New("HTTPS_PROXY is not a valid URL") // its text may hold a password
	}
	first := cmp.Or(proxy, asHTTP)
	if first.Scheme != "http" && first.Scheme != "https" {
		return nil, fmt.Errorf("the gateway cannot use a proxy of the scheme %s", first.Scheme)
	}
	conn, err := (&net.Dialer{}).DialContext(ctx, "tcp", hostPort(first))
	if err != nil {
		return nil, err
	}
	raw := conn
	defer context.AfterFunc(ctx, func() { _ = raw.Close() })()
	conn = secured(conn, first)
	if proxy != nil {
		if err := tunnel(conn, proxy, hostPort(asHTTP)); err != nil {
			return nil, errors.Join(err, conn.Close())
		}
		conn = secured(conn, asHTTP)
	}
	return conn, nil
}

func hostPort(u *url.URL) string {
	return net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme]))
}

// secured adds TLS if the URL asks for it. The handshake is part of the first write.
func secured(conn net.Conn, u *url.URL) net.Conn {
	if u.Scheme != "https" {
		return conn
	}
	return tls.Client(conn, &tls.Config{ServerName: u.Hostname()})
}

func tunnel(conn net.Conn, proxy *url.URL, address string) error {
	request := &http.Request{
		Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{},
	}
	if password, _ := proxy.User.Password(); proxy.User != nil {
		request.Header.Set("Proxy-Authorization",
			"Basic "+base64.StdEncoding.EncodeToString([]byte(proxy.User.Username()+":"+password)))
	}
	if err := request.Write(conn); err != nil {
		return err
	}
	// Nothing is lost in the buffer, since the far end waits to be spoken to.
	response, err := http.ReadResponse(bufio.NewReader(conn), request) //nolint:bodyclose // its body is the tunnel
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("the proxy answered %s", response.Status)
	}
	return err
}
