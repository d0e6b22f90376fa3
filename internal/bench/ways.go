package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"kindi/internal/api"
)

// A way is one of Kindi's interfaces.
type way struct {
	name string
	do   func(r rig, ctx context.Context, t task, cores int) (answer string, c cost, err error)
}

var ways = []way{
	{"command", rig.viaCommand},
	{"jsonl", rig.viaJSONL},
	{"library", rig.viaLibrary},
	{"web", rig.viaWeb},
	{staticSite, rig.viaSite},
}

const staticSite = "site"

// errNoWay says that an interface lacks a feature, or takes no input so large.
var errNoWay = errors.New("not offered")

func (r rig) viaCommand(ctx context.Context, t task, cores int) (string, cost, error) {
	printed, c, err := r.run(ctx, cores, "kindi", t.command...)
	if err != nil || !slices.Contains(t.command, "--json") {
		return string(printed), c, err
	}
	answer, err := answerIn(printed)
	return answer, c, err
}

func (r rig) viaLibrary(ctx context.Context, t task, cores int) (string, cost, error) {
	printed, c, err := r.run(ctx, cores, "library", t.library...)
	return string(printed), c, err
}

func (r rig) viaJSONL(ctx context.Context, t task, cores int) (string, cost, error) {
	const requestFile = "request"
	if t.line == nil {
		return "", cost{}, errNoWay
	}
	line, err := json.Marshal(t.line)
	if err = cmp.Or(err, os.WriteFile(r.path(requestFile), line, 0o666)); err != nil {
		return "", cost{}, err
	}
	printed, c, err := r.run(ctx, cores, "kindi", "solve", "--jsonl", requestFile)
	if err != nil {
		return "", c, err
	}
	answer, err := answerIn(printed)
	return answer, c, err
}

// viaWeb sends one request to a new server. Wall time is the request's; CPU
// time and memory are the server's, from its start.
func (r rig) viaWeb(ctx context.Context, t task, cores int) (string, cost, error) {
	if t.body == nil || len(t.input) > api.MaxBody {
		return "", cost{}, errNoWay
	}
	server, address, err := r.serve(ctx, cores)
	if err != nil {
		return "", cost{}, err
	}
	reply, wall, postErr := post(ctx, address+"api/"+t.route, t.body)
	server.stop()
	c, err := server.wait(func(int) bool { return false }) // it was killed
	if err = cmp.Or(postErr, err); err != nil {
		return "", c, err
	}
	c.wall = wall
	answer, err := answerIn(reply)
	return answer, c, err
}

func (r rig) serve(ctx context.Context, cores int) (server *process, address string, err error) {
	announcements, output, err := os.Pipe()
	if err != nil {
		return nil, "", err
	}
	defer announcements.Close()
	server, err = r.start(ctx, cores, output, "kindi", "serve", "--addr", "127.0.0.1:0")
	output.Close()
	if err != nil {
		return nil, "", err
	}
	address, err = bufio.NewReader(announcements).ReadString('\n')
	if err != nil {
		_, err = server.wait(func(int) bool { return true })
		return nil, "", err
	}
	return server, strings.TrimSpace(address), nil
}

func post(ctx context.Context, url string, body object) (reply []byte, wall time.Duration, err error) {
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, 0, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(encoded))
	if err != nil {
		return nil, 0, err
	}
	start := time.Now()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, 0, err
	}
	defer response.Body.Close()
	reply, err = io.ReadAll(response.Body)
	if response.StatusCode == http.StatusRequestEntityTooLarge {
		err = errNoWay
	}
	return reply, time.Since(start), err
}

// answerIn finds the text in any of Kindi's JSON replies.
func answerIn(reply []byte) (string, error) {
	var fields struct {
		Error, Plaintext, Ciphertext string
		Frames                       []struct{ Text string }
	}
	switch err := json.Unmarshal(reply, &fields); {
	case err != nil:
		return "", fmt.Errorf("%w in %.80q", err, reply)
	case fields.Error != "":
		return "", errors.New(fields.Error)
	case len(fields.Frames) > 0:
		return fields.Frames[0].Text, nil
	}
	return cmp.Or(fields.Plaintext, fields.Ciphertext), nil
}
