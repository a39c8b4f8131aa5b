"""The keys of Web Push, which travel as base64url with no padding.

Each function imports `cryptography` itself, which spares beat and the workers 8 MB each.
"""

import re

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode


def new_key_pair() -> dict[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    private = key.private_numbers().private_value.to_bytes(32)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return {"private": urlsafe_base64_encode(private), "public": urlsafe_base64_encode(public)}


def read_public_key(text: str) -> str:
    """Raises ValueError unless it is a point on P-256."""
    from cryptography.hazmat.primitives.asymmetric import ec

    point = _decode(text, length=65)
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    return urlsafe_base64_encode(point)


def read_secret(text: str) -> str:
    return urlsafe_base64_encode(_decode(text, length=16))


def _decode(text: str, length: int) -> bytes:
    is_base64 = re.fullmatch(r"[A-Za-z0-9_-]+={0,2}", text)
    if not is_base64 or len(value := urlsafe_base64_decode(text.rstrip("="))) != length:
        raise ValueError(f"Not {length} bytes in base64url.")
    return value
