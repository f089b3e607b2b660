"""A tutor bound to storage, for a spoken call or a typed one."""
