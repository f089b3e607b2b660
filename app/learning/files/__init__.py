"""Reading the word lists and rosters that teachers upload."""
