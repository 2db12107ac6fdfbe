import sys

from tests.conformance.long_run import main

if __name__ == "__main__":
    sys.exit(main())
