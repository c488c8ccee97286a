"""Raw connections to a server that the test started, for what an HTTP library will not do."""

import socket


def dial(server, data=b"", receive_buffer=None):
    peer = socket.socket()
    peer.settimeout(20)
    if receive_buffer:
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    peer.connect(("127.0.0.1", server.port))
    peer.sendall(data)
    return peer


def head(method, path, **headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: localhost"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode("latin-1")


def open_stream(server, person, match, **options):
    request = head("GET", f"/api/v1/matches/{match['id']}/stream", **person.headers)
    return dial(server, request, **options)


def read_until(peer, ending):
    data = b""
    while ending not in data:
        chunk = peer.recv(65536)
        assert chunk, f"closed after {data[-300:]!r}"
        data += chunk
    return data


def status_of(peer):
    return int(read_until(peer, b"\r\n").split()[1])
