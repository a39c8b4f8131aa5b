"""A self-signed certificate for `serve --https`, kept so that each phone accepts it only once."""

from datetime import timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID
from django.utils import timezone

from games.ops.data_dir import locked, write_private

LIFETIME = timedelta(days=397)  # Phones refuse a longer one.
RENEW_BEFORE = timedelta(days=7)


def certificate_for(hosts: list[str], data_dir: Path) -> Path:
    """A file with the key and the certificate, made anew if it is old or lacks one of `hosts`."""
    path = data_dir / "certificate.pem"
    names = [_name_of(host) for host in dict.fromkeys(hosts)]
    with locked(data_dir):
        if not _is_good(path, names):
            write_private(path, _make(names))
    return path


def _name_of(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())


def _is_good(path: Path, names: list[x509.GeneralName]) -> bool:
    try:
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
        covered = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (FileNotFoundError, ValueError, x509.ExtensionNotFound):
        return False
    lasts = certificate.not_valid_after_utc > timezone.now() + RENEW_BEFORE
    return lasts and set(names) <= set(covered)


def _make(names: list[x509.GeneralName]) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Liar's Dice")])
    start = timezone.now() - timedelta(days=1)  # For a phone whose clock is behind.
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
