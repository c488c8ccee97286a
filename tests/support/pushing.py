"""A browser's side of Web Push, and the TLS of a mock push service."""

import base64
import json
import os
import ssl
from datetime import UTC, datetime
from ipaddress import ip_address

import http_ece
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec


class Browser:
    def __init__(self, endpoint="https://fcm.googleapis.com/fcm/send/abc"):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(forms.Encoding.X962, forms.PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self._auth}
        keys = {name: base64.urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def subscribe(self, person, **headers):
        return person.request("PUT", "/players/me/push", headers, json=self.subscription)

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))


def loopback_tls(folder):
    """Return a server's TLS context, and the certificate file with which a client can trust it."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=mock")
    years = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *years)
    builder = builder.add_extension(
        x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
    )
    pem = folder / "mock.pem"
    secret = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    pem.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(forms.Encoding.PEM) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    return context, pem
