package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"testing"
)

// The header of an if declares only what it tests, and that of a switch at most declares something.
func TestNoStatementHidesInAHeader(t *testing.T) {
	positions := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if hidesAStatement(node) {
				t.Errorf("%s: put the statement on a line of its own", positions.Position(node.Pos()))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func hidesAStatement(node ast.Node) bool {
	switch header := node.(type) {
	case *ast.IfStmt:
		return header.Init != nil && !setsWhatIsTested(header.Init, header.Cond)
	case *ast.SwitchStmt:
		assignment, assigns := header.Init.(*ast.AssignStmt)
		return header.Init != nil && (!assigns || assignment.Tok != token.DEFINE)
	}
	return false
}

// setsWhatIsTested reports whether a statement declares a name that a condition uses, or assigns its error.
func setsWhatIsTested(statement ast.Stmt, condition ast.Expr) bool {
	assignment, assigns := statement.(*ast.AssignStmt)
	if !assigns {
		return false
	}
	for _, target := range assignment.Lhs {
		name, isName := target.(*ast.Ident)
		if isName && (assignment.Tok == token.DEFINE || name.Name == "err") && uses(condition, name.Name) {
			return true
		}
	}
	return false
}

func uses(expression ast.Expr, name string) bool {
	for node := range ast.Preorder(expression) {
		if ident, isName := node.(*ast.Ident); isName && ident.Name == name {
			return true
		}
	}
	return false
}
