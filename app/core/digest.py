"""The form in which a secret is stored or compared."""

import hashlib


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()
