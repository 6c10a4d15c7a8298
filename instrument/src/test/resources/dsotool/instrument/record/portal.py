"""Offers one process over Frida's network protocol, on loopback, until stdin ends.

The wheel cannot make a frida-server, but a portal speaks the same protocol to whoever attaches.
Usage: portal.py PID CLUSTER_PORT CONTROL_PORT
"""

import sys

import frida

pid, cluster, control = (int(word) for word in sys.argv[1:])
portal = frida.PortalService(
    frida.EndpointParameters(address="127.0.0.1", port=cluster),
    frida.EndpointParameters(address="127.0.0.1", port=control),
)
portal.start()
session = frida.attach(pid)
membership = session.join_portal(f"127.0.0.1:{cluster}")
print("ready", flush=True)
sys.stdin.read()
