"""Pages about ended games: replay, review, downloads and tells."""
