"""The live coach's cards: making them, and keeping them where /phone can see them."""
