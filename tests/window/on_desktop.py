"""on_desktop.py PROGRAM…: runs a test or benchmark that needs a display on the window tests' private desktop."""
import subprocess
import sys

from desktop import desktop

with desktop():
    status = subprocess.run(sys.argv[1:]).returncode
sys.exit(status)
