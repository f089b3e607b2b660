"""Hashes a secret, so that it can be stored or compared without keeping the secret itself."""

import hashlib


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()
