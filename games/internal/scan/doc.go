// Package scan finds a game's inputs in whatever people paste: code, a table, a web page or prose.
//
// It knows no wrapper by heart. It looks for values of the game's shape, and gives each its role
// by the call, assertion, name or column that it stands in. The steps, each linear in the text:
//
//	text.go, markup.go    fold look-alike characters; blank tags and links
//	token.go, comment.go  cut the text into tokens; tell live code from comments
//	thousands.go          read 5,000 as one number
//	list.go, bare.go      join numbers into lists
//	value.go, name.go     note each value's name, the brackets around it, and what precedes it
//	header.go             read a table's header
//	tuple.go              order the rows that hold two lists
//	input.go              pick the values that are inputs
//	computed.go           report a call whose list is calculated
//	amount.go, answer.go  give each input its number (n, or the coins) and its pasted answer
//	conflict.go           choose between a named number and a bare one
//	side.go, report.go    tell the writer's answer from the expected one
//	ambiguous.go          leave out an answer that may be another case's
//	find.go               let the game check each one
package scan
