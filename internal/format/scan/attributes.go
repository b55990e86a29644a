package scan

import (
	"bytes"
	"html"
	"regexp"
	"strconv"
	"unicode/utf8"

	"sociogram/internal/format/build"
)

// Attributes gathers one node's or edge's keys and values, which may come before its ids do.
type Attributes struct {
	rows   *build.Rows
	byKey  map[string]*Slot
	filled []*Slot
}

// Slot is an attribute with its value in the row being gathered.
type Slot struct {
	*build.Column
	Value []byte

	filled bool
}

// NewAttributes returns the attributes of a builder's nodes or edges.
func NewAttributes(rows *build.Rows) *Attributes {
	return &Attributes{rows: rows, byKey: map[string]*Slot{}}
}

// Has reports whether a key has been met, in a row or in the legend.
func (a *Attributes) Has(key string) bool { return a.byKey[key] != nil }

func (a *Attributes) add(key, name string) (*Slot, error) {
	column, err := a.rows.Attribute(name)
	if err != nil {
		return nil, err
	}
	a.byKey[key] = &Slot{Column: column}
	return a.byKey[key], nil
}

// Slot returns a key's slot, which is empty unless the row has used the key before.
func (a *Attributes) Slot(key []byte) (slot *Slot, err error) {
	if slot = a.byKey[string(key)]; slot == nil {
		if slot, err = a.add(string(key), string(key)); err != nil {
			return nil, err
		}
	}
	if !slot.filled {
		slot.filled, slot.Value, a.filled = true, slot.Value[:0], append(a.filled, slot)
	}
	return slot, nil
}

// Put gives a key a value, in place of any that it had.
func (a *Attributes) Put(key, value []byte) error {
	slot, err := a.Slot(key)
	if err == nil {
		slot.Value = append(slot.Value[:0], value...)
	}
	return err
}

// Drop takes back any value that the row gave a key.
func (a *Attributes) Drop(key []byte) {
	if slot := a.byKey[string(key)]; slot != nil {
		slot.filled = false
	}
}

// Flush gives the values to the builder's latest row.
func (a *Attributes) Flush() {
	for _, slot := range a.filled {
		if slot.filled {
			slot.Set(slot.Value)
		}
		slot.filled = false
	}
	a.filled = a.filled[:0]
}

var entity = regexp.MustCompile(`&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z0-9]{2,31});`)

// Unescape replaces character entities. By itself html.UnescapeString would also
// change the "&copy=" of a URL, and take numbers for those of windows-1252.
func Unescape(text []byte) []byte {
	if bytes.IndexByte(text, '&') < 0 {
		return text
	}
	return entity.ReplaceAllFunc(text, func(written []byte) []byte {
		if written[1] != '#' {
			if meant := html.UnescapeString(string(written)); utf8.RuneCountInString(meant) == 1 {
				return []byte(meant)
			}
			return written
		}
		digits, base := written[2:len(written)-1], 10
		if digits[0] > '9' {
			digits, base = digits[1:], 16
		}
		if code, err := strconv.ParseInt(string(digits), base, 32); err == nil && utf8.ValidRune(rune(code)) {
			return utf8.AppendRune(nil, rune(code))
		}
		return written
	})
}

// AppendEntity appends a character as Unescape reads it.
func AppendEntity(text []byte, r rune) []byte {
	return append(strconv.AppendInt(append(text, "&#"...), int64(r), 10), ';')
}
