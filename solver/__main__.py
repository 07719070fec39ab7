"""Starts the command, whether as `rulejudge` or as `python -m rulejudge`."""

import gc


def run() -> None:
    # Imports leave little garbage, so looking for it among all that they make is wasted time.
    gc.disable()
    from rulejudge.cli import main

    gc.freeze()
    gc.enable()
    main.run()


if __name__ == "__main__":
    run()
