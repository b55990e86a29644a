package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// checkAccess lets through requests that bear the token or, if there is none,
// that are addressed to this machine; and never a write from another site's page.
func (s *server) checkAccess() func(http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			// A page whose own name has been pointed at 127.0.0.1 is same-origin, so only its Host gives it away.
			case s.Token == "" && !isLoopbackHost(r.Host):
				newProblem(http.StatusForbidden, "the Host %q is not this machine; use localhost, or start the server with --token", r.Host).write(w)
			case origins.Check(r) != nil:
				newProblem(http.StatusForbidden, "a cross-origin request may not write; its Origin must be this server").write(w)
			case s.Token != "" && !isPublic(r.URL.Path) && !bears(r, s.Token):
				w.Header().Set("WWW-Authenticate", "Bearer")
				newProblem(http.StatusUnauthorized, "the token is missing or wrong; send it in the header Authorization: Bearer <token>").write(w)
			default:
				next.ServeHTTP(w, r)
			}
		})
	}
}

func isLoopbackHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}

// isPublic reports whether a path is a probe or a static file, which tell nothing of anyone's data.
func isPublic(path string) bool {
	switch path {
	case healthPath, readyPath, docsPath, openAPIPath:
		return true
	}
	return strings.HasPrefix(path, staticPath)
}

func bears(r *http.Request, token string) bool {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	// Comparing digests hides the token's length as well as its bytes.
	got, want := sha256.Sum256([]byte(strings.TrimSpace(given))), sha256.Sum256([]byte(token))
	return strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

// protect stops a browser from running or framing anything that is not one of our own files.
func protect(next http.Handler) http.Handler {
	const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}
