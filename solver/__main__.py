"""Lets `python -m rulejudge` stand in for the command."""

from rulejudge.cli.main import run

if __name__ == "__main__":
    run()
