package main

import (
	"errors"
	"fmt"
	"math"
	"net"
	"runtime"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"
)

type flags struct {
	Listen    string `default:"127.0.0.1:8080" help:"The address to listen on. Any but loopback needs --token."`
	Data      string `default:"data" help:"The folder that holds networks and results."`
	Threads   int    `default:"${threads}" help:"The threads that jobs share."`
	Memory    size   `default:"${memory}" help:"The memory that loaded networks and running jobs may hold."`
	MaxUpload size   `default:"1GiB" help:"The largest upload, counting unpacked bytes."`
	Token     string `help:"A secret that requests must send as Authorization: Bearer <token>."`
}

func newParser(into *flags) (*kong.Kong, error) {
	available, err := memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)()
	if err != nil {
		return nil, fmt.Errorf("finding the machine's memory: %w", err)
	}
	return kong.New(into,
		kong.Name("sociogram"),
		kong.Description("Sociogram tells you what is in a social network, and whether it is more than chance."),
		kong.DefaultEnvars("SOCIOGRAM"),
		kong.Vars{"threads": fmt.Sprint(runtime.GOMAXPROCS(0)), "memory": fmt.Sprintf("%dMiB", available/4*3>>20)},
	)
}

// Validate is called by kong once the flags are parsed.
func (f *flags) Validate() error {
	address, err := net.ResolveTCPAddr("tcp", f.Listen)
	switch {
	case err != nil:
		return fmt.Errorf("--listen must be like 127.0.0.1:8080: %w", err)
	case f.Token == "" && !address.IP.IsLoopback():
		return fmt.Errorf("--listen %s is open to other machines, so it needs --token (or SOCIOGRAM_TOKEN)", f.Listen)
	case f.Token != strings.TrimSpace(f.Token):
		return errors.New("--token must not begin or end with white space, which a header cannot carry")
	case f.Threads < 1:
		return errors.New("--threads must be at least 1")
	}
	return nil
}

// size is a number of bytes, written like 256MiB.
type size int64

func (s *size) UnmarshalText(text []byte) error {
	bytes, err := humanize.ParseBytes(string(text))
	if err != nil || bytes == 0 || bytes > math.MaxInt64/2 {
		return fmt.Errorf("%q is not a size like 256MiB", text)
	}
	*s = size(bytes)
	return nil
}
