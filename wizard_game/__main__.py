import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # in a frozen build, the worker process starts here too

    from wizard_game.cli import main

    sys.exit(main())
