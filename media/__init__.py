"""Sound, and no teaching: the line, whose turn it is, recognisers and voices."""
