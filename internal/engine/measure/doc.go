// Package measure describes a network as it is: its paths, clustering and
// degrees, and the standing of each node and tie. Each analysis has a file of
// its own, with its parameters, its summary and its cost.
package measure
