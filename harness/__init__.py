"""What tests and benchmarks share: stand-ins for the vendors, a virtual clock, a service."""
