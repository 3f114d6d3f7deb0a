import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False) and len(sys.argv) > 1:  # the worker process starts here too, with arguments
        import multiprocessing

        multiprocessing.freeze_support()

    from wizard_game.cli import main

    sys.exit(main())
