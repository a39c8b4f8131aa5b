"""For whoever hosts a site: serving it, checking its health, and backing it up."""
