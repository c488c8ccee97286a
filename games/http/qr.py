"""Addresses of the browser table's screens, and QR codes for them."""

from rest_framework.request import Request


def screen_url(request: Request, screen: str) -> str:
    return request.build_absolute_uri("/") + f"#/{screen}"


def qr_picture(url: str) -> str:
    """Return a QR code as an SVG image in a `data:` URI."""
    import segno

    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
