"""`wizard-game [FILE]`."""

import argparse

SUMMARY = "Play Wizard and Wizard Extreme against computer opponents."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    return 0
