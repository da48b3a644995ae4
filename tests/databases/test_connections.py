"""What lies between the program and its server: several addresses, and a TLS proxy."""

import os
import socket
import ssl
import subprocess
import threading

import pytest

PASSWORD = os.environ["TEST_SERVER_PASSWORD"]
PORT = int(os.environ["TEST_SERVER_PORT"])
TLS_RECORD = 16384


def test_a_wrong_password_is_named_though_the_first_address_refuses(program):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hosts = f"127.0.0.1:{closed.getsockname()[1]},127.0.0.1:{PORT}"
        address = f"postgresql://admin:SECRET@{hosts}/postgres"
        said = program.run("scores", "--scores", address, status=1).stderr
    assert "password authentication failed" in said
    assert "SECRET" not in said
    assert len(said.splitlines()) == 1


def receive_message(server):
    head = server.recv(5, socket.MSG_WAITALL)
    return head and head + server.recv(int.from_bytes(head[1:]) - 4, socket.MSG_WAITALL)


def relay(client, long_replies):
    """Ends each long reply with a full record, more than libpq has room to take in one read."""
    with client, socket.create_connection(("127.0.0.1", PORT)) as server:
        while request := client.recv(TLS_RECORD):
            server.sendall(request)
            reply = b""
            while message := receive_message(server):
                reply += message
                asks_for_password = message[:1] == b"R" and message[8] in (10, 11)
                if asks_for_password or message[:1] == b"Z":
                    break
            if len(reply) > TLS_RECORD:
                long_replies.append(len(reply))
                client.sendall(reply[:-TLS_RECORD])
            client.sendall(reply[-TLS_RECORD:])


@pytest.fixture
def tls_proxy(tmp_path):
    pem = tmp_path / "proxy.pem"
    request = "req -x509 -nodes -subj /CN=localhost -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    subprocess.run(["openssl", *request.split(), "-keyout", pem, "-out", pem], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    long_replies = []

    def serve(listener):
        client, _ = listener.accept()
        client.recv(8)  # the request for TLS
        client.sendall(b"S")
        relay(context.wrap_socket(client, server_side=True), long_replies)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, args=[listener], daemon=True).start()
        yield listener.getsockname()[1], long_replies


def test_a_reply_that_ends_inside_the_tls_library_does_not_stall(program, tls_proxy, tmp_path):
    """libpq 15.18 leaves those bytes behind; 15.20 fetches them itself."""
    port, long_replies = tls_proxy
    server = f"postgresql://admin:{PASSWORD}@127.0.0.1"
    subprocess.run(["psql", f"{server}:{PORT}/postgres", "-qc", "CREATE DATABASE tls"], check=True)
    (tmp_path / "many.txt").write_text("500\n" * 1000)
    program.run("import", "many.txt", "--scores", f"{server}:{PORT}/tls")
    proxied = f"{server}:{port}/tls?sslmode=require&gssencmode=disable&channel_binding=disable"
    assert program.json("import", proxied, "--scores", "copy.sqlite")["added"] == 1000
    assert long_replies
