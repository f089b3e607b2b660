"""The fault harness: seeded scenarios that break something and check that nothing is lost."""
