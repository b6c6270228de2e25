package ledger

import (
	"context"

	"mechduel/game/online"
)

// Say stores a line of chat under its number, from 0. It gives ErrTaken if another has that number.
func (l *Ledger) Say(ctx context.Context, duel string, number int, line online.Line) error {
	const insertLine = "INSERT INTO chat VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
	return inserted(l.writer.ExecContext(ctx, insertLine, duel, number, int(line.Seat), line.Text))
}

// Chat is a duel's lines from some number on.
func (l *Ledger) Chat(ctx context.Context, duel string, from int) (lines []online.Line, err error) {
	const query = "SELECT seat, words FROM chat WHERE duel = $1 AND line >= $2 ORDER BY line"
	rows, err := l.reader.QueryContext(ctx, query, duel, from)
	if err != nil {
		return nil, err
	}
	err = eachRow(rows, func() error {
		var line online.Line
		err := rows.Scan(&line.Seat, &line.Text)
		lines = append(lines, line)
		return err
	})
	return lines, err
}
