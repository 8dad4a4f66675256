"""Runs in every process of the cluster tests. It keeps them on this machine, and makes workers die on cue."""

import json
import os
import signal
import sys
from pathlib import Path

VARIABLE = "PARAKH_TEST_WATCH"
LOOPBACK = "127.0.0.1"
# Where each audit event holds its address.
_ADDRESS = {
    **dict.fromkeys(("socket.bind", "socket.connect", "socket.sendto", "socket.sendmsg"), 1),
    **dict.fromkeys(("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"), 0),
}


def watch(event, arguments):
    if event in _ADDRESS and VARIABLE in os.environ:
        _allow_only_loopback(event, arguments[_ADDRESS[event]])
    elif event == "os.rename" and VARIABLE in os.environ and "/drafts/" in str(arguments[1]):
        _die_if_asked(Path(arguments[1]).stem)


def _allow_only_loopback(event, address):
    host = address[0] if isinstance(address, tuple) else address
    if host is None and event == "socket.sendmsg":
        return
    with Path(os.environ[VARIABLE], "sockets.jsonl").open("a") as log:
        log.write(json.dumps([event, str(host), os.getpid()]) + "\n")
    if host != LOOPBACK:
        raise PermissionError(f"{event} to {host} is blocked")


def _die_if_asked(shard):
    """Dying here leaves an unfinished draft behind."""
    deaths = Path(os.environ[VARIABLE], f"{shard}.deaths")
    if shard == "fatal" or (shard == "once" and not deaths.exists()):
        deaths.touch()
        os.kill(os.getpid(), signal.SIGKILL)


sys.addaudithook(watch)
if __name__ == "sitecustomize":  # A test run in the background would pass on its deafness to Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
