"""Unpacks the files that arrive on standard input, and starts the driver.

Nothing is read from the host's disk, so a container needs no mounts.
"""

import json
import os
import sys

if sys.version_info < (3, 8):
    sys.exit("Python 3.8 or later is needed.")

folder = os.path.abspath("copy-" + os.urandom(8).hex())
os.mkdir(folder)
os.chdir(folder)
sys.path.insert(0, folder)
for name, text in json.loads(sys.stdin.buffer.readline()).items():
    with open(name, "w", encoding="utf-8", newline="") as file:
        file.write(text)

__import__("driver").serve(*sys.argv[1:])
