"""What the modes share in order to teach: steps, credit, what comes next, and questions."""
