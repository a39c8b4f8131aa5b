#!/usr/bin/env python
from games.ops.cli import main

if __name__ == "__main__":
    main()
