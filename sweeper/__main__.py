import sys

from sweeper.cli import main

if getattr(sys, "frozen", False):  # an import's readers are then this same program, started again
    from multiprocessing import freeze_support

    freeze_support()

raise SystemExit(main())
