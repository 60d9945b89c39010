// Package scan finds a game's inputs in whatever people paste: code, a table, a web page or prose.
//
// It knows no wrapper by heart. It looks for values of the game's shape, and gives each its role
// by the call, assertion, name or column that it stands in. The steps, each linear in the text:
//
//	text.go, markup.go       fold look-alike characters; blank tags and links
//	token.go, lookahead.go   cut the text into tokens; skip labels and types, and read 5,000 as one number
//	comment.go               tell live code from comments
//	list.go, bare.go         join numbers into lists
//	value.go, name.go        note each value's name, the brackets around it, and what precedes it
//	header.go                read a table's header
//	input.go, faulty.go      pick the values that are inputs, and those that are nearly so
//	amount.go, answer.go     give each input its number (n, or the coins) and its pasted answer
//	side.go, ambiguous.go    tell the writer's answer from the expected one, and from another case's
//	find.go                  let the game check each one
package scan
