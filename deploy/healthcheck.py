"""The images' health check: exit 0 if the service in this container is ready. They have no curl."""

import os
import sys
from http.client import HTTPConnection

if __name__ == "__main__":
    connection = HTTPConnection("127.0.0.1", int(os.environ.get("TURNSTATE_PORT") or 8000), timeout=4)
    try:
        connection.request("GET", "/readyz")
        reply = connection.getresponse()
        sys.exit(0 if reply.status == 200 else reply.read().decode())
    except OSError as error:
        sys.exit(f"no answer: {error}")
