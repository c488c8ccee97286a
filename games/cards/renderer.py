"""A program that reads an SVG from its input and writes a PNG to its output."""

import os
import sys


def main() -> None:
    # When the cores are busy, moves come before pictures.
    os.nice(10)
    from resvg_py import svg_to_bytes

    png = svg_to_bytes(sys.stdin.read(), skip_system_fonts=True)
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main()
