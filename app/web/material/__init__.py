"""The pages for importing word lists and rosters, and the exports."""
