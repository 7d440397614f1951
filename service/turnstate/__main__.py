"""`python -m turnstate`."""

from turnstate.cli import main

main()
