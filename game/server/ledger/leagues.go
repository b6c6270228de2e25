package ledger

// leagueSchema makes the tables of leagues, where they are lacking.
const leagueSchema = ``
